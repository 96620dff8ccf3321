import type { ChartRow } from '@amc-portal/shared-sdk/charts';
import type { PeriodTexts } from '../figure-coverage/usePeriod';
import type { YearTotal } from './api';
import { isProvisional } from './isProvisional';

/** A row for every year from the first to the last, so that a year without data is a gap. */
export function trendRows(totals: YearTotal[], periodOf: PeriodTexts['periodOf']): ChartRow[] {
  const years = totals.map(({ year }) => year);
  const first = Math.min(...years);
  return Array.from({ length: Math.max(...years) - first + 1 }, (_, index) => {
    const total = totals.find(({ year }) => year === first + index);
    return {
      label: String(first + index),
      did: total?.did ?? null,
      ddd: total?.ddd ?? null,
      isProvisional: total !== undefined && isProvisional(total),
      period: total && periodOf(total),
    };
  });
}
