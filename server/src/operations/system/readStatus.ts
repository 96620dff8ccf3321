import type { ServerStatus } from '@amc-portal/shared-sdk/contract';
import { hasBacklog } from '../../consumption';
import { describeDatabase } from '../../platform';
import type { Queries, Settings } from '../../platform';
import { VERSION } from './version';

/** Counts only: a waiting mail may hold a one-time code. */
async function readMailQueue(db: Queries): Promise<Omit<ServerStatus['mail'], 'is_smtp'>> {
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
  return { ...counts, last_error: failed?.last_error ?? null };
}

export async function readStatus(db: Queries, { smtpUrl }: Settings): Promise<ServerStatus> {
  const { schema } = await db
    .selectFrom('migrations')
    .select(({ fn }) => fn.max<string>('name').as('schema'))
    .executeTakeFirstOrThrow();
  return {
    version: VERSION,
    database: { ...(await describeDatabase(db)), schema, is_recalculating: await hasBacklog(db) },
    mail: { is_smtp: smtpUrl !== null, ...(await readMailQueue(db)) },
  };
}
