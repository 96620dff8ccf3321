import { ApiError, assertPermission, change, now, toBit } from '../../platform';
import type { Change, Database, Transaction } from '../../platform';
import { loadEditionInForce, lockCountry } from '../../reference';
import { lacksPopulation } from '../ledger/headline';
import { recalculate } from '../ledger/recalculate';
import { findSubmission, OPEN_STATUSES } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';
import { readSummary } from '../ledger/summary';
import { withHistory } from './history';
import { mailStep } from './mailStep';
import { isPossible, TRANSITIONS } from './transitions';
import type { StepRequest } from './transitions';

async function assertComplete(trx: Transaction, { id, year }: Submission): Promise<void> {
  const lines = await readSummary(trx, id);
  if (lines.length === 0) throw new ApiError(409, 'nothing_to_submit', { year });
  if (lacksPopulation(lines)) throw new ApiError(409, 'denominator_missing', { year });
}

/** The step itself, for a caller that has a change under way. */
export async function applyStep(work: Change, request: StepRequest): Promise<void> {
  const { actor, country, year, action } = request;
  const { trx } = work;
  const { to, permission, needsReason } = TRANSITIONS[action];
  const reason = request.reason || null;
  assertPermission(actor, permission);
  await lockCountry(trx, country);
  const submission = await findSubmission(trx, country, year);
  if (!submission) throw new ApiError(409, 'nothing_to_submit', { year });
  if (!isPossible(submission, action)) throw new ApiError(409, 'step_impossible', { year });
  if (needsReason && !reason) throw new ApiError(422, 'reason_required', {}, { field: 'reason' });

  await withHistory(work, actor, submission, { action, reason }, async () => {
    // A year is submitted, returned and reopened on the edition in force.
    if (action === 'submit' || OPEN_STATUSES.includes(to)) {
      const edition = await loadEditionInForce(trx);
      if (edition.id !== submission.edition_id) await recalculate(trx, submission, edition);
    }
    if (action === 'submit') await assertComplete(trx, submission);
    await trx
      .updateTable('submissions')
      .set({
        status: to,
        is_reopen_requested: toBit(action === 'request_reopen'),
        updated_at: now(),
      })
      .where('id', '=', submission.id)
      .execute();
  });
  await mailStep(trx, submission, request);
}

export function takeStep(database: Database, request: StepRequest): Promise<void> {
  return change(database, request.actor, (work) => applyStep(work, request));
}
