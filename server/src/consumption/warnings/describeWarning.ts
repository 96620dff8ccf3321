import { suspicionTextKeys } from '@amc-portal/amc-core';
import type { Warning } from '@amc-portal/shared-sdk/contract';
import type { Translator } from '../../platform';
import type { JudgedSuspicion } from './findWarnings';

export function describeWarning(t: Translator, suspicion: JudgedSuspicion): Warning {
  const { key, code, year, label, places, params, obstacle, dismissal } = suspicion;
  const { what, cause, fix } = suspicionTextKeys(suspicion);
  return {
    ...{ key, code, year, label, places, dismissal },
    message: t.suspicion(what, params),
    cause: t.suspicion(cause, params),
    product_id: suspicion.productId,
    effect_did: suspicion.effectDid,
    effect_share: suspicion.effectShare,
    fix: fix === null ? null : { message: t.suspicion(fix, params), obstacle },
  };
}
