import { useFormat } from '@amc-portal/shared-sdk';
import type { RowDetail } from '@amc-portal/shared-sdk/contract';
import { useTexts } from '../texts';

export interface Step {
  name: string;
  working: string;
  result: string;
}

/** Enough to check a step by hand, without the noise of binary fractions. */
export function rounded(value: number | null): number | null {
  return value === null ? null : Number(value.toPrecision(Math.abs(value) < 1000 ? 6 : 12));
}

/** From a row's values to its DDD per package, as far as the calculation got. */
export function useSteps(row: RowDetail): Step[] {
  const t = useTexts();
  const format = useFormat();
  const number = (value: number | null): string => format.number(rounded(value));
  const amount = (one: RowDetail['dose']): string =>
    one ? `${number(one.value)} ${one.unit}` : number(null);
  const { content, dose, factor } = row;

  const doseStep = {
    name: t('steps.dose'),
    working: t('steps.doseOf', { code: row.combination ?? row.current_atc5, route: row.route }),
    result: amount(dose),
  };
  if (row.kind === 'substance') {
    const working = t('steps.restatedFrom', { year: row.atc_version });
    return [doseStep, { name: t('steps.factor'), working, result: number(factor) }];
  }

  const volumes =
    row.volume === null
      ? ''
      : ` × (${format.number(row.volume)} ÷ ${format.number(row.concentration_volume)})`;
  const units = { from: content?.unit, to: dose?.unit };
  return [
    {
      name: t('steps.content'),
      working: `${format.number(row.strength)} ${row.strength_unit}${volumes} × ${format.number(row.packsize)}`,
      result: amount(content),
    },
    doseStep,
    {
      name: t('steps.factor'),
      working:
        factor === null
          ? ''
          : t(units.from === units.to ? 'steps.sameUnit' : 'steps.converts', units),
      result: number(factor),
    },
    {
      name: t('steps.perPackage'),
      working: factor === null ? '' : `${amount(content)} × ${number(factor)} ÷ ${amount(dose)}`,
      result: number(row.ddd_per_unit),
    },
  ];
}
