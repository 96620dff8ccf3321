import { partYearsOf } from '@amc-portal/amc-core';
import type { SourceRow } from '@amc-portal/amc-core';
import type { Checklist } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../database/database';
import { readRows } from '../rows/queries';

/** From the year's rows as they stand, since a later upload or an undo changes what is missing. */
export async function readPartYears(
  db: Queries,
  submission: { id: number; country: string; year: number },
): Promise<Checklist['part_years']> {
  const mapped = await db
    .selectFrom('uploads')
    .select('years_json')
    .where('country', '=', submission.country)
    .where('layout', '=', 'mapped')
    .execute();
  if (
    !mapped.some(({ years_json }) => (JSON.parse(years_json) as number[]).includes(submission.year))
  )
    return [];
  const rows: SourceRow[] = [];
  for await (const { row } of readRows(db, submission)) rows.push(row);
  return partYearsOf(rows).map(({ source, sector, level, missingMonths }) => ({
    source,
    sector,
    level,
    missing_months: missingMonths,
  }));
}
