import type { LabelFields, LabelReading } from '@amc-portal/amc-core';
import type { LabelField, LabelResult } from '@amc-portal/shared-sdk/contract';
import type { Translator } from '../../platform';

function apiName(field: keyof LabelFields): LabelField {
  if (field === 'strengthUnit') return 'strength_unit';
  return field === 'concentrationVolume' ? 'concentration_volume' : field;
}

export function describeReading(t: Translator, reading: LabelReading): LabelResult {
  const { strengthUnit, concentrationVolume, isOutOfScope, doubts, reasons, ...same } = reading;
  return {
    ...same,
    strength_unit: strengthUnit,
    concentration_volume: concentrationVolume,
    out_of_scope: isOutOfScope,
    doubts: doubts.map(apiName),
    reasons: reasons.map(({ code, params }) => ({
      code,
      message: t(`label_reason.${code}`, params),
    })),
  };
}
