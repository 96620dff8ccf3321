import type { ServerStatus } from '@amc-portal/shared-sdk/contract';
import { hasBacklog } from '../../consumption';
import { can, describeDatabase, readMailFailures } from '../../platform';
import type { Actor, Queries, Settings } from '../../platform';
import { VERSION } from './version';

async function readMailQueue(
  db: Queries,
  actor: Actor,
): Promise<Omit<ServerStatus['mail'], 'is_smtp'>> {
  const queue = db.selectFrom('mail_queue');
  const counts = await queue
    .select(({ fn }) => [
      fn.countAll<number>().as('waiting'),
      fn.count<number>('last_error').as('failing'),
      fn.min<string | null>('created_at').as('oldest_at'),
    ])
    .executeTakeFirstOrThrow();
  const failed = await queue
    .select('last_error')
    .where('last_error', 'is not', null)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const { given_up, undelivered } = await readMailFailures(db);
  return {
    ...counts,
    last_error: failed?.last_error ?? null,
    given_up,
    undelivered: can(actor, 'view_user') ? undelivered : [],
  };
}

export async function readStatus(
  db: Queries,
  { smtpUrl }: Settings,
  actor: Actor,
): Promise<Omit<ServerStatus, 'jobs'>> {
  const { schema } = await db
    .selectFrom('migrations')
    .select(({ fn }) => fn.max<string>('name').as('schema'))
    .executeTakeFirstOrThrow();
  return {
    version: VERSION,
    database: { ...(await describeDatabase(db)), schema, is_recalculating: await hasBacklog(db) },
    mail: { is_smtp: smtpUrl !== null, ...(await readMailQueue(db, actor)) },
  };
}
