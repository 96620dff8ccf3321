import type { ServerStatus } from '@amc-portal/shared-sdk/contract';
import type { Queries, Transaction } from '../database/database';
import { now, timeIn } from '../database/dialect';

const KEPT_MS = 30 * 86_400_000;
const MOST_LISTED = 100;

type MailStatus = ServerStatus['mail'];
export type FailureCause = MailStatus['undelivered'][number]['cause'];

/** Takes a mail out of the queue. Its address and the reason stay, for an administrator. */
export async function giveUp(
  trx: Transaction,
  id: number,
  cause: FailureCause,
  reason: string | null,
): Promise<void> {
  const removal = trx.deleteFrom('mail_queue').where('id', '=', id).returning('recipient');
  const mail = await removal.executeTakeFirst();
  if (!mail) return;
  const failure = { recipient: mail.recipient, cause, reason, failed_at: now() };
  await trx.insertInto('mail_failures').values(failure).execute();
  await trx.deleteFrom('mail_failures').where('failed_at', '<', timeIn(-KEPT_MS)).execute();
}

export async function readMailFailures(
  db: Queries,
): Promise<Pick<MailStatus, 'given_up' | 'undelivered'>> {
  const recent = db.selectFrom('mail_failures').where('failed_at', '>=', timeIn(-KEPT_MS));
  const count = recent.select(({ fn }) => fn.countAll<number>().as('given_up'));
  return {
    ...(await count.executeTakeFirstOrThrow()),
    undelivered: await recent.selectAll().orderBy('id', 'desc').limit(MOST_LISTED).execute(),
  };
}
