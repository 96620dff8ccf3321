import { inBatches } from '../../platform';
import type { Database, Transaction } from '../../platform';
import { loadReference, lockCountry } from '../../reference';
import type { Reference } from '@amc-portal/amc-core';
import { readUnpacked, storePacks } from './packed/storePacks';
import { DeliverySummary, insertPeriodLines } from './periodLines';
import { applyRecalculation, calculateAnew, coverAnew } from './recalculate';
import { readRows } from './rows';
import { storeSourceLines } from './sourceLines';
import { findSubmission, isLocked, readSubmissionsById } from './submissions';
import type { Submission } from './submissions';
import { readSummary } from './summary';
import { haveMoved } from './yearEffects';

async function settle(
  trx: Transaction,
  submission: Submission,
  reference: Reference,
): Promise<void> {
  const { id, edition_id, updated_at } = submission;
  const anew = await calculateAnew(trx, submission, reference);
  const record = trx.updateTable('submissions').where('id', '=', id);

  if (
    isLocked(submission) &&
    haveMoved(await readSummary(trx, submission), await coverAnew(trx, submission, anew.lines))
  ) {
    const pinned = new DeliverySummary();
    for await (const stored of readRows(trx, submission)) pinned.add(stored);
    await insertPeriodLines(trx, id, pinned.lines());
    await record.set({ is_unsettled: 0, is_outdated: 1 }).execute();
    return;
  }
  await applyRecalculation(trx, submission, anew, edition_id);
  // Nobody has changed it.
  await record.set({ updated_at }).execute();
}

/** Those that an earlier release stored. No figure changes. */
async function packEarlierYears(database: Database): Promise<void> {
  const ids = new Set((await readUnpacked(database.read)).map((one) => one.submission_id));
  for (const batch of inBatches([...ids])) {
    for (const { id, country } of await readSubmissionsById(database.read, batch)) {
      await database.write(async (trx) => {
        await lockCountry(trx, country);
        await storePacks(trx, id);
        await storeSourceLines(trx, id);
      });
    }
  }
}

/**
 * Gives the years that a migration has marked today's method, each under its own edition. A locked
 * year that would move keeps its figures, and is listed for recalculation.
 */
export async function settleYears(database: Database): Promise<void> {
  const waiting = await database.read
    .selectFrom('submissions')
    .selectAll()
    .where('is_unsettled', '=', 1)
    .orderBy('id')
    .execute();
  for (const { country, year, edition_id } of waiting) {
    const reference = await loadReference(database.read, edition_id);
    await database.write(async (trx) => {
      await lockCountry(trx, country);
      // Another process may have come first.
      const submission = await findSubmission(trx, country, year);
      if (submission?.is_unsettled === 1) await settle(trx, submission, reference);
    });
  }
  await packEarlierYears(database);
}
