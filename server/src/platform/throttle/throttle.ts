import { sql } from 'kysely';
import type { Database, Queries, Transaction } from '../database/database';
import { lock, now, timeIn } from '../database/dialect';
import { ApiError } from '../errors/ApiError';
import { hashToken } from '../http/tokens';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** At most `limit` tries in a window, which begins with the first of them. */
export interface Allowance {
  key: string;
  limit: number;
  windowMs: number;
  /** The e-mail address whose new password clears this count. */
  account?: string;
}

export function tooOften(until: string): ApiError {
  const seconds = Math.max(1, Math.ceil((Date.parse(until) - Date.now()) / 1000));
  const count = Math.ceil(seconds / 60);
  return new ApiError(429, 'too_often', { count }, { retryAfterSeconds: seconds });
}

export async function readCount(
  db: Queries,
  key: string,
): Promise<{ count: number; expires_at: string } | undefined> {
  return db
    .selectFrom('throttles')
    .select(['count', 'expires_at'])
    .where('key', '=', hashToken(key))
    .where('expires_at', '>', now())
    .executeTakeFirst();
}

export async function addCount(
  trx: Transaction,
  allowance: Omit<Allowance, 'limit'>,
): Promise<void> {
  const { key, windowMs, account } = allowance;
  await lock(trx, 'throttles');
  await trx.deleteFrom('throttles').where('expires_at', '<=', now()).execute();
  await trx
    .insertInto('throttles')
    .values({
      key: hashToken(key),
      account_hash: account ? hashToken(account) : null,
      count: 1,
      expires_at: timeIn(windowMs),
    })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({ count: sql`throttles.count + 1` }),
    )
    .execute();
}

/**
 * Counts a try against every allowance, or refuses it with 429 and counts it against none.
 * It counts before the try is judged, so that tries made at once cannot outrun the limit.
 */
export function spend(database: Database, allowances: Allowance[]): Promise<void> {
  return database.write(async (trx) => {
    await lock(trx, 'throttles');
    for (const allowance of allowances) {
      const used = await readCount(trx, allowance.key);
      if (used && used.count >= allowance.limit) throw tooOften(used.expires_at);
      await addCount(trx, allowance);
    }
  });
}

/** Gives back a try that turned out right, so that only failures count. */
export function refund(database: Database, allowances: Allowance[]): Promise<void> {
  return database.write(async (trx) => {
    await lock(trx, 'throttles');
    await trx
      .updateTable('throttles')
      .set({ count: sql`count - 1` })
      .where('count', '>', 0)
      .where(
        'key',
        'in',
        allowances.map(({ key }) => hashToken(key)),
      )
      .execute();
  });
}

export async function clearAccountCounts(trx: Transaction, email: string): Promise<void> {
  await lock(trx, 'throttles');
  await trx.deleteFrom('throttles').where('account_hash', '=', hashToken(email)).execute();
}
