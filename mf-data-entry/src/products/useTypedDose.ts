import type { Reference } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import type { TypedProduct } from '@amc-portal/shared-sdk/contract';
import { useCauseTitle } from '@amc-portal/shared-sdk/ui';
import { useTexts } from './texts';
import { typedDose } from './typedDose';

interface ShownDose {
  dddPerUnit: number | null;
  /** The working, or why there is no figure. */
  note: string;
}

export function useTypedDose(values: TypedProduct, reference: Reference): ShownDose {
  const t = useTexts();
  const format = useFormat();
  const causeTitle = useCauseTitle();
  const { dddPerUnit = null, leftOut, content, dose } = typedDose(values, reference) ?? {};

  function note(): string {
    if (leftOut) return causeTitle(leftOut);
    if (!content || !dose) return t('incomplete');
    const amounts = { content: format.number(content.value), dose: format.number(dose.value) };
    return t('working', { ...amounts, contentUnit: content.unit, doseUnit: dose.unit });
  }
  return { dddPerUnit, note: note() };
}
