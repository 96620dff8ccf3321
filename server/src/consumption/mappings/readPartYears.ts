import { createMonthTally } from '@amc-portal/amc-core';
import type { Checklist } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import { readRows } from '../ledger/rows';

/** Which months are missing. It reads every row of the year, so ask `is_part_year` first. */
export async function readPartYears(
  db: Queries,
  submission: { id: number; year: number },
): Promise<Checklist['part_years']> {
  const months = createMonthTally();
  for await (const { row } of readRows(db, submission)) months.add(row);
  return months.partYears().map(({ source, sector, level, missingMonths }) => ({
    source,
    sector,
    level,
    missing_months: missingMonths,
  }));
}
