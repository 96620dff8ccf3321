import {
  calculateRows,
  checkAgainstStored,
  checkPopulations,
  checkRows,
  coverLines,
  createFinding,
  recordKey,
} from '@amc-portal/amc-core';
import type { CoveredLine, Finding, Population, RowResult } from '@amc-portal/amc-core';
import type { Queries } from '../database/database';
import { sha256Of } from '../files/storeFile';
import { ApiError, refuseOnError } from '../http/ApiError';
import { populationChanges, withChanges } from '../population/populationChanges';
import type { PopulationChange } from '../population/populationChanges';
import { readPopulations } from '../population/queries';
import { loadEditionInForce } from '../reference/editions';
import type { LoadedEdition } from '../reference/editions';
import { readRows } from '../rows/queries';
import type { CalculatedRow, StoredRow } from '../rows/queries';
import { findSubmission, isLocked } from '../submissions/queries';
import type { Submission } from '../submissions/queries';
import { summaryOf } from '../submissions/summary';
import type { Reading, UploadRequest } from './readUpload';
import { planReplacement } from './replacement';
import type { Replacement } from './replacement';

export interface YearPlan extends Replacement {
  year: number;
  submission: Submission | undefined;
  added: CalculatedRow[];
  /** The summary of the file's rows alone. */
  fileLines: CoveredLine[];
  populationChanges: PopulationChange[];
}

/** All that an upload would change. A preview shows it; a real upload writes it. */
export interface UploadPlan {
  edition: LoadedEdition;
  years: YearPlan[];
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
  return {
    year,
    submission,
    added,
    ...(mode === 'replace' ? planReplacement(stored, added) : { kept: stored, removals: [] }),
    fileLines: coverLines(summaryOf(added).lines, withChanges(storedPopulations, changes)),
    populationChanges: changes,
  };
}

/** The same file may come again for another year, or once its rows are gone. */
async function refuseRepeatedFile(
  db: Queries,
  request: UploadRequest,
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
  const repeated = years.filter(({ kept }) => kept.some(({ uploadId }) => uploadIds.has(uploadId)));
  if (repeated.length === 0) return;
  const list = repeated.map(({ year }) => year).join(', ');
  throw new ApiError(409, 'file_already_stored', { years: list });
}

/** Findings about anything that the added rows would count a second time. */
export function checkAgainstKept(added: CalculatedRow[], kept: CalculatedRow[]): Finding[] {
  if (kept.length === 0) return [];
  const recordKeys = new Set<string>();
  for (const { row } of kept) for (const level of row.levels) recordKeys.add(recordKey(row, level));
  const rows = added.map(({ row }) => row);
  return checkAgainstStored(rows, { lines: summaryOf(kept).lines, recordKeys });
}

export async function planUpload(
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
  if (!rows.some((row) => row.levels.length > 0)) {
    throw new ApiError(409, 'year_locked', { years: lockedYears.join(', ') });
  }

  const edition = await loadEditionInForce(db);
  const calculated = calculateRows(rows, edition.reference);
  const all = rows.map((row, index) => ({ row, result: calculated.results[index] as RowResult }));
  const years: YearPlan[] = [];
  for (const [year, submission] of open) {
    const added = all.filter(({ row }) => row.year === year);
    years.push(await planYear(db, request, { year, submission, added }, reading.populations));
  }
  await refuseRepeatedFile(db, request, years);

  const findings = [
    lockedYears.map((year) => createFinding('year_locked', {}, { year })),
    reading.findings,
    checkRows(rows),
    years.flatMap(({ added, kept }) => checkAgainstKept(added, kept)),
    calculated.findings,
    checkPopulations(years.flatMap(({ fileLines }) => fileLines)),
  ].flat();
  refuseOnError(findings);
  return { edition, years, findings };
}
