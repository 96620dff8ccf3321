import { createFinding, findDoubleCounts, listMonths, WHOLE_YEAR } from '@amc-portal/amc-core';
import type { Delivery, Finding, PeriodLine, Source } from '@amc-portal/amc-core';
import { underCurrentCode } from './rows';
import type { CalculatedRow } from './rows';

/** What new rows would meet in their year. */
export interface Neighbours {
  /** At least those that share a source, a month and a product with a new row. */
  rows: readonly CalculatedRow[];
  lines: readonly PeriodLine[];
  deliveries: readonly Delivery[];
  sources: readonly Source[];
}

/** Data without a period completes its source's year, which its sender may not expect. */
function warnOfWholeYear(arriving: readonly Delivery[], stored: readonly Delivery[]): Finding[] {
  for (const { source, year, sector, level, months } of arriving) {
    if (months !== WHOLE_YEAR) continue;
    const own = stored.filter(
      (one) => one.source === source && one.sector === sector && one.level === level,
    );
    const held = own.reduce((all, one) => all | one.months, 0);
    if (held !== 0 && held !== WHOLE_YEAR)
      return [createFinding('months_widened', {}, { year, months: listMonths(held).join(', ') })];
  }
  return [];
}

/** The one check of rows against their year, for files of every layout, entries and undos. */
export function checkArrival(
  { rows, deliveries }: { rows: readonly CalculatedRow[]; deliveries: readonly Delivery[] },
  stored: Neighbours,
  isSupplement = false,
): Finding[] {
  const isUndated = rows.some(({ row }) => row.months === WHOLE_YEAR);
  return [
    ...findDoubleCounts(
      rows.map(underCurrentCode),
      { ...stored, rows: stored.rows.map(underCurrentCode) },
      isSupplement,
    ),
    ...(isUndated ? warnOfWholeYear(deliveries, stored.deliveries) : []),
  ];
}
