import type { UploadUndoing } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import { ApiError, change, digestFindings, found, inBatches, now } from '../../platform';
import type { Actor, Database, Queries, Transaction } from '../../platform';
import { lockCountry } from '../../reference';
import { checkArrival } from '../ledger/checkArrival';
import { readDeliveries } from '../ledger/deliveries';
import { LevelChanges } from '../ledger/LevelChanges';
import type { LevelChange } from '../ledger/LevelChanges';
import { OpenYear } from '../ledger/OpenYear';
import { readSourceLines } from '../ledger/periodLines';
import { levelsIn } from '../ledger/rowColumns';
import { createRowReader, readAllRows } from '../ledger/rows';
import type { CalculatedRow } from '../ledger/rows';
import { readSources, toSource } from '../ledger/sources';
import { readSubmissionsById, refuseLocked } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';
import { findUpload } from './queries';

/** The years in which the upload still states months, or has replaced something. */
async function readTouchedYears(db: Queries, id: number): Promise<Submission[]> {
  const rows = db.selectFrom('source_rows').select('submission_id');
  const deliveries = db.selectFrom('deliveries').select('submission_id');
  const touched = await rows
    .where('upload_id', '=', id)
    .union(
      rows.where(
        'id',
        'in',
        db.selectFrom('replaced_rows').select('row_id').where('upload_id', '=', id),
      ),
    )
    .union(
      deliveries
        .where('upload_id', '=', id)
        .where(sql<number>`total_months + community_months + hospital_months`, '>', 0),
    )
    .union(
      deliveries.where(
        'id',
        'in',
        db.selectFrom('replaced_months').select('delivery_id').where('upload_id', '=', id),
      ),
    )
    .execute();
  return readSubmissionsById(
    db,
    touched.map(({ submission_id }) => submission_id),
  );
}

async function refuseIfReplaced(db: Queries, id: number): Promise<void> {
  const later = await db
    .selectFrom('source_rows')
    .innerJoin('replaced_rows', 'replaced_rows.row_id', 'source_rows.id')
    .innerJoin('uploads', 'uploads.id', 'replaced_rows.upload_id')
    .innerJoin('files', 'files.id', 'uploads.file_id')
    .select('files.name')
    .where('source_rows.upload_id', '=', id)
    .orderBy('uploads.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (later) throw new ApiError(409, 'undo_replaced', { file: later.name });
}

/** Each with only the levels that come back. */
async function readReturning(
  db: Queries,
  uploadId: number,
  submission: Submission,
): Promise<{ rows: CalculatedRow[]; changes: LevelChange[] }> {
  const toRows = await createRowReader(db, submission);
  const rows: CalculatedRow[] = [];
  const changes = new LevelChanges();
  const taken = db
    .selectFrom('replaced_rows')
    .innerJoin('source_rows', 'source_rows.id', 'replaced_rows.row_id')
    .where('replaced_rows.upload_id', '=', uploadId);
  const ids = (
    await taken.select('id').where('submission_id', '=', submission.id).orderBy('id').execute()
  ).map(({ id }) => id);
  for (const batch of inBatches(ids)) {
    const records = await taken
      .selectAll('source_rows')
      .select(['source_rows.levels as held', 'replaced_rows.levels as taken'])
      .where('row_id', 'in', batch)
      .orderBy('row_id')
      .execute();
    for (const record of records) record.levels = record.taken;
    for (const [index, one] of (await toRows(records)).entries()) {
      const { held, levels } = found(records[index]);
      rows.push({ row: one.row, result: one.result });
      changes.add(one, levelsIn(held + levels));
    }
  }
  return { rows, changes: changes.list() };
}

/** Only deliveries after `since` can repeat them: the others stood beside them before, as late lines do. */
async function refuseDoubleCount(
  db: Queries,
  submission: Submission,
  rows: CalculatedRow[],
  since: number,
): Promise<void> {
  if (rows.length === 0) return;
  const sources = new Set(rows.map(({ row }) => row.source));
  const deliveries = await readDeliveries(db, submission);
  const deliveryIds = [
    ...new Set(
      deliveries.filter(({ id, source }) => id > since && sources.has(source)).map(({ id }) => id),
    ),
  ];
  const months = rows.reduce((all, { row }) => all | row.months, 0);
  const stored = {
    rows: await readAllRows(db, submission, { deliveryIds, months }),
    lines: await readSourceLines(db, submission),
    deliveries,
    sources: (await readSources(db, submission.country)).map(toSource),
  };
  // Late lines for a month may have stood beside its quarter or year.
  const errors = checkArrival({ rows, deliveries: [] }, stored).filter(
    ({ severity, code }) => severity === 'error' && code !== 'period_overlap',
  );
  if (errors.length > 0)
    throw new ApiError(
      409,
      'undo_counts_twice',
      { year: submission.year },
      { findings: digestFindings(errors) },
    );
}

/** Gives the number of rows that count again. */
async function undoYear(
  trx: Transaction,
  uploadId: number,
  submission: Submission,
): Promise<number> {
  const year = await OpenYear.open(trx, submission.country, submission.year);
  const own = trx
    .selectFrom('deliveries')
    .select('id')
    .where('submission_id', '=', submission.id)
    .where('upload_id', '=', uploadId);
  const ids = (await own.orderBy('id').execute()).map(({ id }) => id);
  await year.removeDeliveries(ids);
  const { rows, changes } = await readReturning(trx, uploadId, submission);
  await refuseDoubleCount(trx, submission, rows, ids[0] ?? 0);
  await year.restore(uploadId, changes);
  await year.close();
  return rows.length;
}

export function undoUpload(
  database: Database,
  { actor, id }: { actor: Actor; id: number },
): Promise<UploadUndoing> {
  return change(database, actor, async ({ trx, log }) => {
    await lockCountry(trx, (await findUpload(trx, actor, id)).country);
    const { country, name, undone_at } = await findUpload(trx, actor, id);
    if (undone_at) throw new ApiError(409, 'undo_repeated');

    const submissions = await readTouchedYears(trx, id);
    refuseLocked(submissions);
    await refuseIfReplaced(trx, id);
    const rows = trx
      .selectFrom('source_rows')
      .select(sql<number>`count(*)`.as('removed'))
      .where('upload_id', '=', id);
    const outcome = { ...(await rows.executeTakeFirstOrThrow()), restored: 0 };
    for (const submission of submissions) outcome.restored += await undoYear(trx, id, submission);
    await trx
      .updateTable('uploads')
      .set({ undone_at: now(), undone_by: actor.id })
      .where('id', '=', id)
      .execute();
    log({ kind: 'upload', action: 'undo', subject: name, country, after: { id, ...outcome } });
    return outcome;
  });
}
