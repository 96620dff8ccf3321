import type { Database, Transaction } from '../../platform';
import {
  loadEditionInForce,
  loadReference,
  lockCountry,
  readEditionInForce,
} from '../../reference';
import type { LoadedEdition } from '../../reference';
import { readBacklog } from './backlog';
import { isTouched } from './isTouched';
import { applyRecalculation, calculateAnew, moveToEdition } from './recalculate';
import { findSubmission, isLocked } from './submissions';
import type { Submission } from './submissions';

/** A turn is short, so that uploads get a worker and a shutdown need not wait long. */
const TURN_MS = 2000;
const YEARS_PER_TURN = 200;

/** False if the year or the tables changed while it was being calculated. Its turn then comes again. */
async function lockIfUnchanged(
  trx: Transaction,
  read: Submission,
  edition: LoadedEdition,
): Promise<boolean> {
  await lockCountry(trx, read.country);
  const current = await findSubmission(trx, read.country, read.year);
  return (
    current?.revision === read.revision &&
    current.edition_id === read.edition_id &&
    !isLocked(current) &&
    (await readEditionInForce(trx)).id === edition.id
  );
}

/**
 * Moves open years to the edition in force. Each is calculated without a lock, and then written in
 * one transaction. The change to the tables has its log entry; this only follows from it.
 */
export async function workOffBacklog(database: Database): Promise<void> {
  const db = database.read;
  const deadline = Date.now() + TURN_MS;
  const edition = await loadEditionInForce(db);

  for (const submission of await readBacklog(db, YEARS_PER_TURN)) {
    const { id, edition_id } = submission;
    const report = (rows_recalculated: number): Promise<unknown> =>
      database.write((trx) =>
        trx.updateTable('submissions').set({ rows_recalculated }).where('id', '=', id).execute(),
      );
    const recalculation =
      (await isTouched(db, id, await loadReference(db, edition_id), edition.reference)) &&
      (await calculateAnew(db, submission, edition.reference, { onProgress: report }));

    await database.write(async (trx) => {
      if (!(await lockIfUnchanged(trx, submission, edition))) return;
      if (recalculation) await applyRecalculation(trx, submission, recalculation, edition.id);
      else await moveToEdition(trx, id, edition.id);
    });
    if (Date.now() > deadline) return;
  }
}
