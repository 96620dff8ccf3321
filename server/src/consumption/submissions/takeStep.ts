import type { SubmitObstacle } from '@amc-portal/shared-sdk/contract';
import { ApiError, assertPermission, change, found, now, toBit } from '../../platform';
import type { Change, Database, MessageCode, Transaction } from '../../platform';
import { loadEditionInForce, lockCountry } from '../../reference';
import { pinBasis } from '../ledger/basis';
import { recalculate } from '../ledger/recalculate';
import { findSubmission, OPEN_STATUSES } from '../ledger/submissions';

import { readSummary } from '../ledger/summary';
import { withHistory } from './history';
import { mailStep } from './mailStep';
import { obstaclesOf, reasonNeededFor } from './obstacles';
import { isPossible, TRANSITIONS } from './transitions';
import type { StepRequest } from './transitions';

const REFUSALS: Record<SubmitObstacle, MessageCode> = {
  no_data: 'nothing_to_submit',
  population_missing: 'denominator_missing',
  negative: 'year_negative',
  example_data: 'year_has_example_data',
};

/** An approval is checked too, since an earlier release let such years be submitted. */
async function assertFit(
  trx: Transaction,
  { country, year, action, reason, isDemo }: StepRequest,
): Promise<void> {
  const submission = found(await findSubmission(trx, country, year));
  const [obstacle] = obstaclesOf(submission, await readSummary(trx, submission), isDemo);
  if (obstacle) throw new ApiError(409, REFUSALS[obstacle], { year });
  const [cause] = action === 'submit' && !reason ? reasonNeededFor(submission) : [];
  if (cause) throw new ApiError(422, `reason_for_${cause}`, { year }, { field: 'reason' });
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
      if (action !== 'submit' || edition.id !== submission.edition_id)
        await recalculate(trx, submission, edition);
    }
    if (action === 'submit' || action === 'approve') await assertFit(trx, request);
    if (action === 'submit') await pinBasis(trx, submission);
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
