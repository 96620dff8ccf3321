import { isDeepStrictEqual } from 'node:util';
import { calculateRow } from '@amc-portal/amc-core';
import type { Transaction } from '../database/database';
import type { LoadedEdition } from '../reference/editions';
import { readRows, updateResult } from '../rows/queries';
import { OPEN_STATUSES } from './queries';
import type { Submission } from './queries';
import { startSummary, writeSummary } from './summary';

/** Works out every row again from its source values, and moves the submission to that edition. */
export async function recalculate(
  trx: Transaction,
  submission: Submission,
  edition: LoadedEdition,
): Promise<void> {
  const summary = startSummary();
  for await (const { id, row, result: before } of readRows(trx, submission)) {
    const result = calculateRow(row, edition.reference);
    if (!isDeepStrictEqual(result, before)) await updateResult(trx, id, result);
    summary.add({ row, result });
  }
  await writeSummary(trx, submission, summary.build());
  await trx
    .updateTable('submissions')
    .set({ edition_id: edition.id })
    .where('id', '=', submission.id)
    .execute();
}

/** Submitted and approved years keep the edition that they were submitted under. */
export async function recalculateOpenSubmissions(
  trx: Transaction,
  edition: LoadedEdition,
): Promise<void> {
  const submissions = await trx
    .selectFrom('submissions')
    .selectAll()
    .where('status', 'in', OPEN_STATUSES)
    .where('edition_id', '!=', edition.id)
    .orderBy('updated_at')
    .execute();
  for (const submission of submissions) await recalculate(trx, submission, edition);
}
