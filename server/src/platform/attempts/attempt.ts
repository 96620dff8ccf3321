import { AsyncLocalStorage } from 'node:async_hooks';
import type { Transaction } from '../database/database';
import { timeIn } from '../database/dialect';
import { ApiError } from '../errors/ApiError';

const KEPT_MS = 24 * 60 * 60_000;

/** One attempt at a change, which its caller may send any number of times. */
export interface Attempt {
  /** A digest of the caller and their key. */
  key: string;
  /** A digest of what was sent. */
  request: string;
  /** Tells this sending from the others. */
  run: string;
}

declare module '../database/schema' {
  interface Schema {
    attempts: Attempt & { sealed_reply: string | null; expires_at: string };
  }
}

/** The attempt that the running code serves, so that no service has to hand it on. */
export const currentAttempt = new AsyncLocalStorage<Attempt | undefined>();

/** In the change's own transaction, so that neither a crash nor a second server can repeat it. */
export async function claimAttempt(trx: Transaction): Promise<void> {
  const attempt = currentAttempt.getStore();
  if (!attempt) return;
  await trx
    .insertInto('attempts')
    .values({ ...attempt, expires_at: timeIn(KEPT_MS) })
    .onConflict((conflict) => conflict.column('key').doNothing())
    .execute();
  const holder = await trx
    .selectFrom('attempts')
    .select('run')
    .where('key', '=', attempt.key)
    .executeTakeFirst();
  if (holder?.run !== attempt.run) throw new ApiError(409, 'already_saved');
}
