import {
  calculateRows,
  checkPartYears,
  checkPopulations,
  checkRows,
  coverLines,
  createFinding,
  groupBy,
  underOwnHeaders,
} from '@amc-portal/amc-core';
import type { CoveredLine, Finding, Population, RowResult } from '@amc-portal/amc-core';
import { ApiError, refuseOnError, sha256Of } from '../../platform';
import type { Queries } from '../../platform';
import {
  loadEditionInForce,
  populationChanges,
  readPopulations,
  withChanges,
} from '../../reference';
import type { LoadedEdition, PopulationChange } from '../../reference';
import { checkAgainstKept, underCurrentCode, underEdition } from '../ledger/checkAgainstKept';
import { planReplacement } from '../ledger/replacement';
import type { Replacement } from '../ledger/replacement';
import { readRows } from '../ledger/rows';
import type { CalculatedRow, StoredRow } from '../ledger/rows';
import { findSubmission, isLocked } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';
import { summaryOf } from '../ledger/summary';
import type { Summary } from '../ledger/summary';
import type { Reading, UploadRequest } from './readUpload';

export interface YearPlan extends Replacement {
  year: number;
  submission: Submission | undefined;
  added: CalculatedRow[];
  /** What a replace takes from the stored rows. */
  removed: StoredRow[];
  /** The summary of the file's rows alone. */
  fileSummary: Summary;
  /** Its lines with their denominators. */
  fileLines: CoveredLine[];
  populationChanges: PopulationChange[];
}

/** All that an upload would change. A preview shows it; a real upload writes it. */
export interface UploadPlan {
  edition: LoadedEdition;
  years: YearPlan[];
  lockedYears: number[];
  findings: Finding[];
}

async function planYear(
  db: Queries,
  { country, mode }: UploadRequest,
  { year, submission, added }: Pick<YearPlan, 'year' | 'submission' | 'added'>,
  filePopulations: Population[],
): Promise<YearPlan> {
  const stored: StoredRow[] = [];
  if (submission) for await (const one of readRows(db, submission)) stored.push(one);
  const storedPopulations = await readPopulations(db, country, year);
  const changes = populationChanges(
    storedPopulations,
    filePopulations.filter((population) => population.year === year),
  );
  const replacement: Replacement =
    mode === 'replace' ? planReplacement(stored, added) : { kept: stored, removals: [] };
  const removedLevels = new Map(replacement.removals.map((one) => [one.rowId, one.removed]));
  const fileSummary = summaryOf(added);
  return {
    year,
    submission,
    added,
    ...replacement,
    removed: stored.flatMap((one) => {
      const levels = removedLevels.get(one.id);
      return levels ? [{ ...one, row: { ...one.row, levels } }] : [];
    }),
    fileSummary,
    fileLines: coverLines(fileSummary.lines, withChanges(storedPopulations, changes)),
    populationChanges: changes,
  };
}

/** The same file may come again for another year or another mapped sheet, or once its rows are gone. */
async function refuseRepeatedFile(
  db: Queries,
  request: UploadRequest,
  { mapped }: Reading,
  years: YearPlan[],
): Promise<void> {
  const earlier = await db
    .selectFrom('uploads')
    .innerJoin('files', 'files.id', 'uploads.file_id')
    .select('uploads.id')
    .where('country', '=', request.country)
    .where('sha256', '=', sha256Of(request.file))
    .execute();
  const uploadIds = new Set<number | null>(earlier.map(({ id }) => id));
  const isFromFile = ({ uploadId, row }: StoredRow): boolean =>
    uploadIds.has(uploadId) && (!mapped || row.sheet === mapped.sheet);
  const repeated = years.filter(({ kept }) => kept.some(isFromFile));
  if (repeated.length === 0) return;
  const list = repeated.map(({ year }) => year).join(', ');
  throw new ApiError(409, 'file_already_stored', { years: list });
}

/** The plan with all its findings, whether or not it may be carried out. */
export async function draftPlan(
  db: Queries,
  request: UploadRequest,
  reading: Reading,
): Promise<UploadPlan> {
  const open = new Map<number, Submission | undefined>();
  const lockedYears: number[] = [];
  for (const year of [...new Set(reading.rows.map((row) => row.year))].sort()) {
    const submission = await findSubmission(db, request.country, year);
    if (isLocked(submission)) lockedYears.push(year);
    else open.set(year, submission);
  }
  const rows = reading.rows.filter((row) => open.has(row.year));

  const edition = await loadEditionInForce(db);
  const calculated = calculateRows(rows, edition.reference);
  const all = rows.map((row, index) => ({ row, result: calculated.results[index] as RowResult }));
  const rowsByYear = groupBy(all, ({ row }) => row.year);
  const years: YearPlan[] = [];
  for (const [year, submission] of open) {
    const added = rowsByYear.get(year) ?? [];
    years.push(await planYear(db, request, { year, submission, added }, reading.populations));
  }

  const checked = [
    checkRows(all.map(underCurrentCode)),
    years.flatMap(({ submission, added, kept }) =>
      checkAgainstKept(
        added,
        submission?.edition_id === edition.id ? kept : underEdition(kept, edition.reference),
      ),
    ),
    calculated.findings,
  ].flat();
  const findings = [
    lockedYears.map((year) => createFinding('year_locked', {}, { year })),
    reading.findings.filter(({ params }) => !lockedYears.includes(Number(params.year))),
    underOwnHeaders(checked, reading.mapped?.ownHeaders),
    reading.mapped
      ? years.flatMap(({ kept, added }) =>
          checkPartYears([...kept, ...added].map(({ row }) => row)),
        )
      : [],
    checkPopulations(years.flatMap(({ fileLines }) => fileLines)),
  ].flat();
  return { edition, years, lockedYears, findings };
}

export async function planUpload(
  db: Queries,
  request: UploadRequest,
  reading: Reading,
): Promise<UploadPlan> {
  const plan = await draftPlan(db, request, reading);
  if (!plan.years.some(({ fileLines }) => fileLines.length > 0)) {
    throw new ApiError(409, 'year_locked', { years: plan.lockedYears.join(', ') });
  }
  await refuseRepeatedFile(db, request, reading, plan.years);
  refuseOnError(plan.findings);
  return plan;
}
