import { coverLines, coverWith, createTerms, groupBy, LEVELS } from '@amc-portal/amc-core';
import type { CoveredLine, Level, YearBasis } from '@amc-portal/amc-core';
import type {
  FindingReport,
  UploadResult,
  UploadTotal,
  WarningReport,
} from '@amc-portal/shared-sdk/contract';
import { digestFindings } from '../../platform';
import type { FindingDigest, Queries } from '../../platform';
import {
  countLeftOut,
  countRows,
  headlineOf,
  lacksPopulation,
  leftOutShare,
} from '../ledger/headline';
import { countChanged } from '../ledger/LevelChanges';
import { findSubmission } from '../ledger/submissions';
import { readSummary, skippedShareOf } from '../ledger/summary';
import type { PlacedSales } from './placeSales';
import type { UploadPlan, YearPlan } from './planUpload';
import { reconcile } from './reconcile';
import type { JudgedLines } from './reconcile';
import type { UploadReview } from './reviewUpload';
import { removedPeriods } from './yearFindings';

export interface UploadOutcome extends Omit<
  UploadResult,
  keyof FindingReport | keyof WarningReport
> {
  digest: FindingDigest;
  review?: UploadReview;
}

/** The file as if it were all that the year held. A hospital's own figures show too. */
function basisOfFile({ file, after }: YearPlan): YearBasis {
  const sources = after.basis.sources.map((source) => ({ ...source, countsNationally: true }));
  return { ...after.basis, sources, deliveries: file.deliveries };
}

function linesOfFile(plan: YearPlan | undefined): CoveredLine[] {
  return plan ? coverLines(plan.file.lines, basisOfFile(plan)) : [];
}

async function figuresOfYear(
  db: Queries,
  country: string,
  year: number,
  plans: YearPlan[],
): Promise<UploadTotal['last_year']> {
  const inFile = linesOfFile(plans.find((plan) => plan.year === year));
  const submission = inFile.length > 0 ? undefined : await findSubmission(db, country, year);
  const lines = submission ? await readSummary(db, submission) : inFile;
  return lines.length > 0 ? { source: submission ? 'stored' : 'file', ...headlineOf(lines) } : null;
}

async function totalOf(
  db: Queries,
  country: string,
  plan: YearPlan,
  plans: YearPlan[],
): Promise<UploadTotal> {
  const { year, submission, file, kept, removal, after } = plan;
  const termsOf = createTerms(basisOfFile(plan), file.lines);
  const headline = headlineOf(coverWith(file.lines, termsOf));
  const stored = submission ? await readSummary(db, submission) : [];
  const removed = removedPeriods(plan);
  return {
    year,
    ...headline,
    ...skippedShareOf(file.skipped, file.lines, termsOf),
    ddd: headline.ddd ?? 0,
    rows: file.rows.length,
    left_out: countLeftOut(file.lines),
    left_out_share: leftOutShare(file.lines),
    last_year: await figuresOfYear(db, country, year - 1, plans),
    // A row that loses its first level was counted there.
    rows_kept:
      countRows(kept.lines) +
      countChanged(
        removal.changes.filter(({ levels, levelsAfter }) => isBefore(levels[0], levelsAfter[0])),
      ),
    rows_removed: countChanged(removal.changes),
    ddd_removed: removed.reduce((sum, { ddd }) => sum + ddd, 0),
    removed_periods: removed,
    year_before: stored.length > 0 ? headlineOf(stored) : null,
    year_after: headlineOf(after.covered),
  };
}

function isBefore(level: Level | undefined, other: Level | undefined): boolean {
  return (
    level !== undefined && other !== undefined && LEVELS.indexOf(level) < LEVELS.indexOf(other)
  );
}

async function replacedFiles(
  db: Queries,
  plans: YearPlan[],
): Promise<UploadResult['replaced_files']> {
  const byUpload = groupBy(
    plans.flatMap(({ removal }) => removal.changes),
    ({ uploadId }) => uploadId ?? 0,
  );
  if (byUpload.size === 0) return [];
  const uploads = await db
    .selectFrom('uploads')
    .innerJoin('files', 'files.id', 'uploads.file_id')
    .select(['uploads.id as upload_id', 'files.name'])
    .where('uploads.id', 'in', [...byUpload.keys()])
    .orderBy('uploads.id')
    .execute();
  return uploads.map((upload) => ({
    ...upload,
    rows: countChanged(byUpload.get(upload.upload_id) ?? []),
  }));
}

export async function describePlan(
  db: Queries,
  country: string,
  { edition, years, findings }: UploadPlan,
  sales: PlacedSales,
  judged: JudgedLines[],
): Promise<UploadOutcome> {
  const totals: UploadTotal[] = [];
  for (const plan of years) totals.push(await totalOf(db, country, plan, years));
  const known = new Set(years[0]?.after.basis.sources.map(({ name }) => name));
  for (const { name } of sales.setup?.sources ?? []) known.delete(name);
  const isIndexWanted =
    (sales.indexYear ?? 0) > edition.index_year &&
    years.some(({ file }) =>
      file.lines.some(
        ({ leftOut }) =>
          leftOut === 'atc_unknown' || leftOut === 'no_ddd' || leftOut === 'combination_unknown',
      ),
    );
  const names = new Set(years.flatMap(({ file }) => file.deliveries.map(({ source }) => source)));
  return {
    rows: totals.reduce((sum, total) => sum + total.rows, 0),
    left_out: totals.reduce((sum, total) => sum + total.left_out, 0),
    totals,
    sources: Array.from(names, (name) => ({ name, is_new: name !== '' && !known.has(name) })),
    reconciliation: reconcile(sales, judged),
    replaced_files: await replacedFiles(db, years),
    population_changes: years
      .flatMap(({ populationChanges }) => populationChanges)
      .filter(({ after }) => after.provinceId === null)
      .map(({ before, after }) => ({
        year: after.year,
        sector: after.sector,
        level: after.level,
        antimicrobial_class: after.atcClass,
        before: before?.population ?? null,
        after: after.population,
      })),
    years_without_population: years
      .filter(({ file, after }) => lacksPopulation(coverWith(file.lines, after.termsOf)))
      .map(({ year }) => year),
    index_in_file: isIndexWanted ? sales.indexYear : null,
    mapping_used: sales.mapped?.used,
    is_example: years.some(({ file }) =>
      file.lines.some(({ exampleRecords }) => exampleRecords > 0),
    ),
    is_extract: sales.extract !== undefined,
    digest: digestFindings(findings),
  };
}
