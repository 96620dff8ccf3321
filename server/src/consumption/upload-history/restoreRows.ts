import { LEVELS } from '@amc-portal/amc-core';
import { ApiError, digestFindings, inBatches } from '../../platform';
import type { Queries, Transaction } from '../../platform';
import { checkAgainstKept } from '../ledger/checkAgainstKept';
import { fromResultColumns, fromSourceColumns } from '../ledger/rowColumns';
import { readRows } from '../ledger/rows';
import type { CalculatedRow } from '../ledger/rows';
import type { Submission } from '../ledger/submissions';

/** A row with only the levels that come back. */
interface ReturningRow extends CalculatedRow {
  id: number;
  /** Those, and the levels that it never lost. */
  levelsAfter: string;
}

async function readReturning(
  db: Queries,
  uploadId: number,
  submission: Submission,
): Promise<ReturningRow[]> {
  const rows = await db
    .selectFrom('replaced_rows')
    .innerJoin('source_rows', 'source_rows.id', 'replaced_rows.row_id')
    .selectAll('source_rows')
    .select('replaced_rows.levels as taken')
    .where('replaced_rows.upload_id', '=', uploadId)
    .where('submission_id', '=', submission.id)
    .execute();
  return rows.map((stored) => ({
    id: stored.id,
    row: fromSourceColumns({ ...stored, levels: stored.taken }, submission.year),
    result: fromResultColumns(stored),
    levelsAfter: LEVELS.filter((level) => (stored.levels + stored.taken).includes(level)).join(''),
  }));
}

async function refuseDoubleCount(
  db: Queries,
  submission: Submission,
  returning: ReturningRow[],
): Promise<void> {
  const kept: CalculatedRow[] = [];
  for await (const one of readRows(db, submission)) kept.push(one);
  const errors = checkAgainstKept(returning, kept).filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return;
  throw new ApiError(
    409,
    'undo_counts_twice',
    { year: submission.year },
    { findings: digestFindings(errors) },
  );
}

/** Gives back what an upload took from a year's rows, once its own are gone. Returns how many. */
export async function restoreRows(
  trx: Transaction,
  uploadId: number,
  submission: Submission,
): Promise<number> {
  const returning = await readReturning(trx, uploadId, submission);
  if (returning.length === 0) return 0;
  await refuseDoubleCount(trx, submission, returning);
  for (const levels of new Set(returning.map(({ levelsAfter }) => levelsAfter))) {
    const alike = returning.filter(({ levelsAfter }) => levelsAfter === levels);
    for (const ids of inBatches(alike.map(({ id }) => id))) {
      await trx
        .updateTable('source_rows')
        .set({ levels, is_replaced: 0 })
        .where('id', 'in', ids)
        .execute();
    }
  }
  return returning.length;
}
