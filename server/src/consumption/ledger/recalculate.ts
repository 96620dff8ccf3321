import { calculateRow, coverLines } from '@amc-portal/amc-core';
import type { Reference, RowResult } from '@amc-portal/amc-core';
import type { YearEffect } from '@amc-portal/shared-sdk/contract';
import type { Queries, Transaction } from '../../platform';
import { readPopulations } from '../../reference';
import type { LoadedEdition } from '../../reference';
import { effectOn } from './headline';
import { toResultColumns } from './rowColumns';
import { readRows, updateResults } from './rows';
import type { Submission } from './submissions';
import { readSummary, startSummary, writeSummary } from './summary';
import type { Summary } from './summary';

const ROWS_PER_REPORT = 20_000;

export interface Recalculation {
  summary: Summary;
  /** The rows whose result differs from the stored one, grouped by their new result. */
  changes: { result: RowResult; ids: number[] }[];
}

function resultKey(result: RowResult): string {
  return Object.values(toResultColumns(result)).join('|');
}

/** Works out every row again from its source values. It writes nothing. */
export async function calculateAnew(
  db: Queries,
  submission: Submission,
  reference: Reference,
  onProgress?: (rowsDone: number) => Promise<unknown>,
): Promise<Recalculation> {
  const summary = startSummary();
  const changes = new Map<string, Recalculation['changes'][number]>();
  let rowsDone = 0;
  for await (const { id, row, result: stored } of readRows(db, submission)) {
    const result = calculateRow(row, reference);
    summary.add({ row, result });
    const key = resultKey(result);
    if (key !== resultKey(stored)) {
      const alike = changes.get(key) ?? { result, ids: [] };
      alike.ids.push(id);
      changes.set(key, alike);
    }
    if (++rowsDone % ROWS_PER_REPORT === 0) await onProgress?.(rowsDone);
  }
  return { summary: summary.build(), changes: [...changes.values()] };
}

export async function effectOfRecalculation(
  db: Queries,
  submission: Submission,
  { summary }: Recalculation,
): Promise<YearEffect> {
  const populations = await readPopulations(db, submission.country, submission.year);
  return effectOn(
    submission,
    await readSummary(db, submission.id),
    coverLines(summary.lines, populations),
  );
}

export async function moveToEdition(
  trx: Transaction,
  submissionId: number,
  editionId: number,
): Promise<void> {
  await trx
    .updateTable('submissions')
    .set({ edition_id: editionId, rows_recalculated: 0 })
    .where('id', '=', submissionId)
    .execute();
}

export async function applyRecalculation(
  trx: Transaction,
  submission: Submission,
  { summary, changes }: Recalculation,
  editionId: number,
): Promise<void> {
  for (const { result, ids } of changes) await updateResults(trx, ids, result);
  await writeSummary(trx, submission, summary);
  await moveToEdition(trx, submission.id, editionId);
}

/** Brings a submission's results, summary and edition up to date with its rows. */
export async function recalculate(
  trx: Transaction,
  submission: Submission,
  edition: LoadedEdition,
): Promise<void> {
  const recalculation = await calculateAnew(trx, submission, edition.reference);
  await applyRecalculation(trx, submission, recalculation, edition.id);
}
