import { listMonths, WHOLE_YEAR } from '@amc-portal/amc-core';
import type { PinnedFigures, SubmissionEvent } from '@amc-portal/shared-sdk/contract';
import { now } from '../../platform';
import type { Actor, Change, Queries } from '../../platform';
import { headlineOf } from '../ledger/headline';
import { isLocked } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';
import { readSummary } from '../ledger/summary';

interface Step {
  action: SubmissionEvent['action'];
  reason: string | null;
}

async function readState(
  db: Queries,
  id: number,
): Promise<PinnedFigures & Pick<Submission, 'status'>> {
  const state = await db
    .selectFrom('submissions')
    .innerJoin('editions', 'editions.id', 'submissions.edition_id')
    .select(['status', 'edition_id', 'index_year'])
    .where('submissions.id', '=', id)
    .executeTakeFirstOrThrow();
  return { ...state, ...headlineOf(await readSummary(db, { id })) };
}

/** Takes a step, and keeps who, when and why, with the figures before and after it. */
export async function withHistory(
  { trx, log }: Change,
  actor: Actor,
  { id, country, year }: Submission,
  { action, reason }: Step,
  take: () => Promise<unknown>,
): Promise<void> {
  const earlierLines = await readSummary(trx, { id });
  const before = await readState(trx, id);
  await take();
  const after = await readState(trx, id);
  const hasMoved =
    before.edition_id !== after.edition_id || ['reopen', 'return', 'recalculate'].includes(action);
  await trx
    .insertInto('submission_events')
    .values({
      submission_id: id,
      action,
      reason,
      user_id: actor.id,
      created_at: now(),
      before_json: JSON.stringify(before),
      after_json: JSON.stringify(after),
      earlier_lines_json: hasMoved ? JSON.stringify(earlierLines) : null,
    })
    .execute();
  const subject = `${country} ${year}`;
  log({ kind: 'submission', action, subject, country, before, after: { ...after, reason } });
}

/** A step that does not name its months divided every figure by 365 days. */
function toPinned(json: string): PinnedFigures {
  return {
    months: listMonths(WHOLE_YEAR),
    estimated_share: null,
    ...(JSON.parse(json) as object),
  } as PinnedFigures;
}

/** The reason with which a locked year was submitted. */
export async function readSubmitReason(
  db: Queries,
  submission: Submission,
): Promise<string | null> {
  if (!isLocked(submission)) return null;
  const event = await db
    .selectFrom('submission_events')
    .select('reason')
    .where('submission_id', '=', submission.id)
    .where('action', '=', 'submit')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return event?.reason ?? null;
}

export async function readHistory(db: Queries, submissionId: number): Promise<SubmissionEvent[]> {
  const events = await db
    .selectFrom('submission_events as event')
    .innerJoin('users', 'users.id', 'event.user_id')
    .select(['event.id', 'action', 'reason', 'event.created_at', 'users.name as user_name'])
    .select(['before_json', 'after_json'])
    .where('submission_id', '=', submissionId)
    .orderBy('event.id', 'desc')
    .execute();
  return events.map(({ before_json, after_json, ...event }) => ({
    ...event,
    before: toPinned(before_json),
    after: toPinned(after_json),
  }));
}
