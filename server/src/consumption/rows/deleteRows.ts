import type { BatchRow, BatchRowFilters, RowDeletion } from '@amc-portal/shared-sdk/contract';
import { sql, type SqlBool } from 'kysely';
import { ApiError, assertCountry, change, inSnapshot } from '../../platform';
import type { Actor, Database, Queries, Transaction } from '../../platform';
import { lockCountry } from '../../reference';
import { OpenYear } from '../ledger/OpenYear';
import { isLocked, readSubmissionsById, refuseLocked } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';
import { toBatchRow, toPlacedRows, withPlace } from './listRows';
import type { PlacedRow } from './listRows';
import { currentRows, matchingRows } from './matchingRows';
import type { RowQuery } from './matchingRows';
import { productSearch, rowSearch } from './rowSearch';

async function readChosen(db: Queries, actor: Actor, ids: number[]): Promise<PlacedRow[]> {
  const rows = await withPlace(currentRows(db).where('source_rows.id', 'in', ids)).execute();
  for (const { country } of rows) assertCountry(actor, country);
  if (rows.length < new Set(ids).size) throw new ApiError(404, 'rows_gone');
  if (rows.some(({ upload_id }) => upload_id === null)) throw new ApiError(409, 'row_is_entry');
  return toPlacedRows(db, rows);
}

async function removeFrom(
  trx: Transaction,
  submissions: Submission[],
  rows: RowQuery,
): Promise<void> {
  refuseLocked(submissions);
  for (const { id, country, year } of submissions) {
    const open = await OpenYear.open(trx, country, year);
    const own = rows
      .where('submission_id', '=', id)
      .select([
        'source_rows.id',
        'delivery_id as deliveryId',
        'upload_id as uploadId',
        'months',
        'current_atc5 as atc5',
      ]);
    await open.removeRows(await own.execute());
    await open.close();
  }
}

function forLog(stored: PlacedRow): Partial<BatchRow> {
  const { id, year, file_name, sheet_row, product_id, atc5, sector, packages, ddd } =
    toBatchRow(stored);
  return { id, year, file_name, sheet_row, product_id, atc5, sector, packages, ddd };
}

export function deleteRows(
  database: Database,
  { actor, ids }: { actor: Actor; ids: number[] },
): Promise<number> {
  return change(database, actor, async ({ trx, log }) => {
    const countries = new Set((await readChosen(trx, actor, ids)).map(({ country }) => country));
    for (const country of [...countries].sort()) await lockCountry(trx, country);
    // They may have changed while the lock was awaited.
    const rows = await readChosen(trx, actor, ids);
    const submissions = await readSubmissionsById(
      trx,
      rows.map((row) => row.submission_id),
    );
    await removeFrom(trx, submissions, currentRows(trx).where('source_rows.id', 'in', ids));
    for (const row of rows) {
      const subject = toBatchRow(row).label ?? row.atc5;
      log({ kind: 'row', action: 'delete', subject, country: row.country, before: forLog(row) });
    }
    return rows.length;
  });
}

interface DeleteAllRequest {
  actor: Actor;
  country: string;
  filters: BatchRowFilters;
  isDryRun: boolean;
  /** How many rows the caller expects to delete. */
  count?: number;
}

async function planDeletion(
  db: Queries,
  { actor, country, filters }: DeleteAllRequest,
): Promise<{ open: Submission[]; outcome: RowDeletion }> {
  const searched = await rowSearch(db, actor, country, filters.search);
  const counts = await matchingRows(db, country, filters, searched)
    .select(['submission_id', sql<number>`count(*)`.as('count')])
    .groupBy('submission_id')
    .execute();
  const submissions = await readSubmissionsById(
    db,
    counts.map((one) => one.submission_id),
  );
  const rowsIn = (some: Submission[]): number =>
    counts
      .filter((one) => some.some(({ id }) => id === one.submission_id))
      .reduce((sum, { count }) => sum + count, 0);
  const locked = submissions.filter(isLocked);
  const open = submissions.filter((one) => !isLocked(one));
  return {
    open,
    outcome: {
      deleted: rowsIn(open),
      skipped: rowsIn(locked),
      locked_years: locked.map(({ year }) => year),
    },
  };
}

/** A search for a strength may also be a year or a quantity, so only a caller who has counted deletes by those. */
async function assertIntended(
  db: Queries,
  { actor, country, filters, count }: DeleteAllRequest,
  deleted: number,
): Promise<void> {
  if (count !== undefined && count !== deleted) throw new ApiError(409, 'rows_gone');
  if (count !== undefined || !filters.search) return;
  const other = await matchingRows(
    db,
    country,
    filters,
    await rowSearch(db, actor, country, filters.search),
  )
    .where(sql<SqlBool>`${productSearch(db, country, filters.search)} is not true`)
    .select('source_rows.id')
    .limit(1)
    .executeTakeFirst();
  if (other) throw new ApiError(409, 'rows_uncounted', { rows: deleted }, { field: 'count' });
}

export async function deleteAllRows(
  database: Database,
  request: DeleteAllRequest,
): Promise<RowDeletion> {
  const { actor, country, filters, isDryRun } = request;
  const preview = (await inSnapshot(database.read, (db) => planDeletion(db, request))).outcome;
  if (isDryRun || preview.deleted === 0) return preview;

  return change(database, actor, async ({ trx, log }) => {
    await lockCountry(trx, country);
    const { open, outcome } = await planDeletion(trx, request);
    if (open.length === 0) throw new ApiError(409, 'rows_gone');
    await assertIntended(trx, request, outcome.deleted);
    const searched = await rowSearch(trx, actor, country, filters.search);
    await removeFrom(trx, open, matchingRows(trx, country, filters, searched));
    const subject = `${country} ${open.map(({ year }) => year).join(', ')}`;
    log({
      kind: 'row',
      action: 'delete',
      subject,
      country,
      before: { rows: outcome.deleted, ...filters },
    });
    return outcome;
  });
}
