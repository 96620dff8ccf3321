import { createTerms, groupBy, LEFT_OUT_CODES, SEVERITIES } from '@amc-portal/amc-core';
import type { CoveredLine, SkippedSale } from '@amc-portal/amc-core';
import type { Checklist } from '@amc-portal/shared-sdk/contract';
import { cacheKey, createCaches } from '../../platform';
import type { Queries } from '../../platform';
import { readPopulationRecords, readProvinces } from '../../reference';
import { readBasis, readLiveBasis } from '../ledger/basis';
import { readSkipped } from '../ledger/deliveries';
import { dependentYears } from '../ledger/dependentYears';
import { countRows, shareOfPackages } from '../ledger/headline';
import type { Submission } from '../ledger/submissions';
import { readSourceLines } from '../ledger/periodLines';
import { partYearsOf, provincesWanted, reportsOf } from '../ledger/reports';
import { readSources } from '../ledger/sources';
import { countedSkipped } from '../ledger/summary';
import { obstaclesOf, reasonNeededFor } from './obstacles';

const SKIPPED_LABELS_SHOWN = 20;

/** What an upload said of these may be outdated, so the checklist reads them from the year itself. */
const READ_ANEW: string[] = [
  ...LEFT_OUT_CODES,
  'part_year',
  'not_counted',
  'months_replaced',
  'sales_skipped',
  'population_missing',
  'population_jump',
  'year_locked',
];
const UPLOAD_WARNINGS = Object.entries(SEVERITIES)
  .filter(([code, severity]) => severity === 'warning' && !READ_ANEW.includes(code))
  .map(([code]) => code);

function leftOutByCause(lines: readonly CoveredLine[]): Checklist['left_out'] {
  return LEFT_OUT_CODES.flatMap((code) => {
    const own = lines.filter(({ leftOut }) => leftOut === code);
    if (own.length === 0) return [];
    return { code, rows: countRows(own), share: shareOfPackages(own, lines) };
  });
}

function denominatorsOf(lines: readonly CoveredLine[]): Checklist['denominators'] {
  const distinct = new Map<string, Checklist['denominators'][number]>();
  for (const { sector, level, population, marketCoverage, provinceShare, leftOut } of lines) {
    const shares = { market_coverage: marketCoverage, province_share: provinceShare };
    if (!leftOut)
      distinct.set(`${sector} ${level} ${population}`, { sector, level, population, ...shares });
  }
  return [...distinct].sort(([a], [b]) => a.localeCompare(b)).map(([, one]) => one);
}

async function readUploadWarnings(db: Queries, id: number): Promise<Checklist['upload_warnings']> {
  const liveRows = db
    .selectFrom('deliveries')
    .select('upload_id')
    .where(
      'id',
      'in',
      db.selectFrom('period_lines').select('delivery_id').where('submission_id', '=', id),
    );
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

function largestLabels(skipped: readonly SkippedSale[]): Checklist['skipped_labels'] {
  return Array.from(
    groupBy(skipped, ({ label }) => label),
    ([label, own]) => ({
      label,
      lines: own.reduce((sum, sale) => sum + sale.lines, 0),
      quantity: own.reduce((sum, sale) => sum + sale.quantity, 0),
    }),
  )
    .sort((a, b) => b.quantity - a.quantity)
    .slice(0, SKIPPED_LABELS_SHOWN);
}

type SourceChecks = Pick<
  Checklist,
  'sources' | 'skipped_labels' | 'provinces_without_population' | 'part_years'
>;

const sourceChecksOf = createCaches<SourceChecks>(4);

/** Summing the year by source is the checklist's largest cost, so it is kept under all its inputs. */
async function readSourceChecks(db: Queries, submission: Submission): Promise<SourceChecks> {
  // A year that was locked over 365 days has no months in its basis, yet its reviewer should see them.
  const basis = await (submission.is_shared_by_ddd === 1 ? readLiveBasis : readBasis)(
    db,
    submission,
  );
  const { country } = submission;
  const [sources, provinces] = [await readSources(db, country), await readProvinces(db, country)];
  const skipped = await readSkipped(db, submission, 'unrecognised');
  async function check(): Promise<SourceChecks> {
    const lines = await readSourceLines(db, submission);
    const termsOf = createTerms(basis, lines);
    return {
      sources: reportsOf({ basis, lines, termsOf }, { sources, provinces }),
      skipped_labels: largestLabels(countedSkipped(skipped, termsOf)),
      provinces_without_population: provincesWanted(lines, termsOf, provinces),
      part_years: partYearsOf(lines, termsOf),
    };
  }
  const key = cacheKey([submission, basis, sources, provinces, skipped]);
  return sourceChecksOf(db).forceFetch(key, { context: check });
}

export async function readChecklist(
  db: Queries,
  submission: Submission,
  lines: readonly CoveredLine[],
  isDemo: boolean,
): Promise<Checklist> {
  const { id, country, year, has_example_data, skipped_lines, skipped_share } = submission;
  const drafts = await db
    .selectFrom('entries')
    .select('id')
    .where('country', '=', country)
    .where('year', '=', year)
    .where('row_id', 'is', null)
    .execute();
  const populations = await readPopulationRecords(db, dependentYears, country);
  const checks = await readSourceChecks(db, submission);
  const partYears = checks.part_years;
  const partYearWarning =
    partYears.length > 0 ? [{ code: 'part_year', count: partYears.length }] : [];
  return {
    obstacles: obstaclesOf(submission, lines, isDemo),
    reason_needed_for: reasonNeededFor(submission),
    ...checks,
    skipped_lines,
    skipped_share,
    incomplete_entries: drafts.length,
    has_example_data: has_example_data === 1,
    denominators: denominatorsOf(lines),
    has_population_jump: populations.some((one) => one.year === year && one.jump !== null),
    left_out: leftOutByCause(lines),
    upload_warnings: [...partYearWarning, ...(await readUploadWarnings(db, id))],
  };
}
