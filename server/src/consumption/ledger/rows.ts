import type { RowResult, SourceRow } from '@amc-portal/amc-core';
import { inBatches, insertMany } from '../../platform';
import type { Queries, Transaction } from '../../platform';
import {
  fromResultColumns,
  fromSourceColumns,
  toResultColumns,
  toSourceColumns,
} from './rowColumns';

const ROWS_PER_READ = 5000;

export interface CalculatedRow {
  row: SourceRow;
  result: RowResult;
}

export interface StoredRow extends CalculatedRow {
  id: number;
  uploadId: number | null;
}

/** A submission's rows that have not been replaced, read a batch at a time. */
export async function* readRows(
  db: Queries,
  submission: { id: number; year: number },
): AsyncGenerator<StoredRow> {
  let lastId = 0;
  for (;;) {
    const batch = await db
      .selectFrom('source_rows')
      .selectAll()
      .where('submission_id', '=', submission.id)
      .where('id', '>', lastId)
      .where('is_replaced', '=', 0)
      .orderBy('id')
      .limit(ROWS_PER_READ)
      .execute();
    for (const stored of batch) {
      lastId = stored.id;
      yield {
        id: stored.id,
        uploadId: stored.upload_id,
        row: fromSourceColumns(stored, submission.year),
        result: fromResultColumns(stored),
      };
    }
    if (batch.length < ROWS_PER_READ) return;
  }
}

export function insertRows(
  trx: Transaction,
  owner: { submission_id: number; upload_id: number | null },
  rows: readonly CalculatedRow[],
): Promise<void> {
  return insertMany(trx, 'source_rows', rows, ({ row, result }) =>
    Object.assign(toSourceColumns(row), toResultColumns(result), owner),
  );
}

export async function updateResults(
  trx: Transaction,
  ids: number[],
  result: RowResult,
): Promise<void> {
  for (const batch of inBatches(ids)) {
    await trx
      .updateTable('source_rows')
      .set(toResultColumns(result))
      .where('id', 'in', batch)
      .execute();
  }
}
