import type { Suspicion } from '@amc-portal/amc-core';
import type { Dismissal, WhichWarning } from '@amc-portal/shared-sdk/contract';
import { ApiError, change, found, now } from '../../platform';
import type { Actor, Change, Database, Queries } from '../../platform';
import { lockCountry } from '../../reference';
import { findOpenSubmission } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';
import { subjectOf } from './logWarning';

/** By the key of the warning. */
export async function readDismissals(
  db: Queries,
  submission: Submission | undefined,
): Promise<Map<string, Dismissal>> {
  if (!submission) return new Map();
  const stored = await db
    .selectFrom('dismissed_warnings as dismissed')
    .innerJoin('users', 'users.id', 'dismissed.user_id')
    .select(['warning_key', 'reason', 'users.name as user_name', 'dismissed.created_at'])
    .where('submission_id', '=', submission.id)
    .execute();
  return new Map(stored.map(({ warning_key, ...dismissal }) => [warning_key, dismissal]));
}

export function dismissalBy(actor: Actor, reason: string): Dismissal {
  return { reason, user_name: actor.name, created_at: now() };
}

/** Never replaces a colleague's reason. */
export function assertNotDismissed(earlier: Dismissal | null | undefined): void {
  if (earlier) throw new ApiError(409, 'warning_already_dismissed', { name: earlier.user_name });
}

export async function insertDismissal(
  { trx, log }: Change,
  { id, country }: Submission,
  suspicion: Suspicion,
  { actor, reason }: { actor: Actor; reason: string },
): Promise<Dismissal> {
  const { key, code } = suspicion;
  const dismissal = dismissalBy(actor, reason);
  const subject = subjectOf(country, suspicion);
  await trx
    .insertInto('dismissed_warnings')
    .values({
      submission_id: id,
      warning_key: key,
      subject,
      reason,
      user_id: actor.id,
      created_at: dismissal.created_at,
    })
    .execute();
  log({ kind: 'warning', action: 'dismiss', subject, country, after: { code, reason } });
  return dismissal;
}

export function restoreWarning(
  database: Database,
  actor: Actor,
  { country, year, key }: WhichWarning,
): Promise<void> {
  return change(database, actor, async ({ trx, log }) => {
    await lockCountry(trx, country);
    const { id } = found(await findOpenSubmission(trx, country, year));
    const removed = await trx
      .deleteFrom('dismissed_warnings')
      .where('submission_id', '=', id)
      .where('warning_key', '=', key)
      .returning(['subject', 'reason'])
      .executeTakeFirst();
    if (!removed) throw new ApiError(409, 'warning_not_dismissed');
    const { subject, reason } = removed;
    log({ kind: 'warning', action: 'restore', subject, country, before: { reason } });
  });
}
