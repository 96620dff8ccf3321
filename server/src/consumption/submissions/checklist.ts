import { LEFT_OUT_CODES, SEVERITIES } from '@amc-portal/amc-core';
import type { CoveredLine } from '@amc-portal/amc-core';
import type { Checklist } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import { readPopulationRecords } from '../../reference';
import { dependentYears } from '../ledger/dependentYears';
import { countRows, shareOfPackages } from '../ledger/headline';
import type { Submission } from '../ledger/submissions';
import { readPartYears } from '../mappings/readPartYears';

/** What an upload said of these may be outdated, so the checklist reads them from the year itself. */
const READ_ANEW: string[] = [
  ...LEFT_OUT_CODES,
  'part_year',
  'population_missing',
  'population_jump',
  'year_locked',
];
const UPLOAD_WARNINGS = Object.entries(SEVERITIES)
  .filter(([code, severity]) => severity === 'warning' && !READ_ANEW.includes(code))
  .map(([code]) => code);

function leftOutByCause(lines: CoveredLine[]): Checklist['left_out'] {
  return LEFT_OUT_CODES.flatMap((code) => {
    const own = lines.filter(({ leftOut }) => leftOut === code);
    if (own.length === 0) return [];
    return { code, rows: countRows(own), share: shareOfPackages(own, lines) };
  });
}

function denominatorsOf(lines: CoveredLine[]): Checklist['denominators'] {
  const distinct = new Map<string, Checklist['denominators'][number]>();
  for (const { sector, level, population, leftOut } of lines) {
    if (!leftOut) distinct.set(`${sector} ${level} ${population}`, { sector, level, population });
  }
  return [...distinct].sort(([a], [b]) => a.localeCompare(b)).map(([, one]) => one);
}

async function readUploadWarnings(db: Queries, id: number): Promise<Checklist['upload_warnings']> {
  const liveRows = db
    .selectFrom('source_rows')
    .select('upload_id')
    .where('submission_id', '=', id)
    .where('is_replaced', '=', 0);
  const uploads = await db
    .selectFrom('uploads')
    .select('finding_counts_json')
    .where('id', 'in', liveRows)
    .execute();
  const counts = uploads.map(
    (one) => JSON.parse(one.finding_counts_json) as Record<string, number>,
  );
  return UPLOAD_WARNINGS.map((code) => ({
    code,
    count: counts.reduce((sum, one) => sum + (one[code] ?? 0), 0),
  })).filter(({ count }) => count > 0);
}

export async function readChecklist(
  db: Queries,
  { id, country, year, has_example_data, is_part_year }: Submission,
  lines: CoveredLine[],
): Promise<Checklist> {
  const drafts = await db
    .selectFrom('entries')
    .select('id')
    .where('country', '=', country)
    .where('year', '=', year)
    .where('row_id', 'is', null)
    .execute();
  const populations = await readPopulationRecords(db, dependentYears, country);
  const partYears = is_part_year === 1 ? await readPartYears(db, { id, year }) : [];
  const partYearWarning =
    partYears.length > 0 ? [{ code: 'part_year', count: partYears.length }] : [];
  return {
    incomplete_entries: drafts.length,
    has_example_data: has_example_data === 1,
    denominators: denominatorsOf(lines),
    has_population_jump: populations.some((one) => one.year === year && one.jump !== null),
    left_out: leftOutByCause(lines),
    part_years: partYears,
    upload_warnings: [...partYearWarning, ...(await readUploadWarnings(db, id))],
  };
}
