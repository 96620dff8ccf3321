import type { UploadUndoing } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import { ApiError, change, now } from '../../platform';
import type { Actor, Database, Queries, Transaction } from '../../platform';
import { lockCountry } from '../../reference';
import { changeYears, readSubmissionsById } from '../ledger/changeYears';
import type { Submission } from '../ledger/submissions';
import { findUpload } from './queries';
import { restoreRows } from './restoreRows';

/** The years in which the upload still has rows, or has replaced some. */
async function readTouchedYears(db: Queries, id: number): Promise<Submission[]> {
  const rows = db.selectFrom('source_rows').select('submission_id');
  const replaced = db.selectFrom('replaced_rows').select('row_id').where('upload_id', '=', id);
  const touched = await rows
    .where('upload_id', '=', id)
    .union(rows.where('id', 'in', replaced))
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

async function removeRows(trx: Transaction, id: number): Promise<number> {
  const { count } = await trx
    .selectFrom('source_rows')
    .select(sql<number>`count(*)`.as('count'))
    .where('upload_id', '=', id)
    .executeTakeFirstOrThrow();
  await trx.deleteFrom('source_rows').where('upload_id', '=', id).execute();
  return count;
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
    const outcome = await changeYears(trx, submissions, async () => {
      await refuseIfReplaced(trx, id);
      const removed = await removeRows(trx, id);
      let restored = 0;
      for (const submission of submissions) restored += await restoreRows(trx, id, submission);
      return { removed, restored };
    });
    await trx.deleteFrom('replaced_rows').where('upload_id', '=', id).execute();
    await trx
      .updateTable('uploads')
      .set({ undone_at: now(), undone_by: actor.id })
      .where('id', '=', id)
      .execute();
    log({ kind: 'upload', action: 'undo', subject: name, country, after: { id, ...outcome } });
    return outcome;
  });
}
