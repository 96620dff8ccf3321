import { suspicionTextKeys } from '@amc-portal/amc-core';
import type { Warning, WarningReport } from '@amc-portal/shared-sdk/contract';
import type { Translator } from '../i18n/translator';
import type { JudgedSuspicion } from './findWarnings';
import type { UploadReview } from './reviewUpload';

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

export function reportWarnings(t: Translator, review: UploadReview | undefined): WarningReport {
  return {
    warnings: review?.warnings?.map((one) => describeWarning(t, one)),
    fixes: review?.fixes.map(({ suspicion, years }) => ({
      ...describeWarning(t, { ...suspicion, obstacle: null, dismissal: null }),
      years,
    })),
  };
}
