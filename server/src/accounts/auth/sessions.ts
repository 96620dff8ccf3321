import { ApiError, DAY_MS, hashToken, lock, newToken, now, timeIn } from '../../platform';
import type { Database, Transaction } from '../../platform';

const ACCESS_LIFE_MS = DAY_MS;
export const REFRESH_LIFE_MS = 15 * DAY_MS;

export interface TokenPair {
  access: string;
  refresh: string;
}

/** Orders a renewal against a sign-out, so that a late renewal finds its session gone. */
export function lockSessions(trx: Transaction, userId: number): Promise<void> {
  return lock(trx, `sessions:${userId}`);
}

async function issueAccessToken(trx: Transaction, sessionId: number): Promise<string> {
  const token = newToken();
  await trx
    .insertInto('access_tokens')
    .values({ hash: hashToken(token), session_id: sessionId, expires_at: timeIn(ACCESS_LIFE_MS) })
    .execute();
  return token;
}

export async function startSession(trx: Transaction, userId: number): Promise<TokenPair> {
  await lockSessions(trx, userId);
  await trx
    .deleteFrom('sessions')
    .where('user_id', '=', userId)
    .where('expires_at', '<=', now())
    .execute();
  const refresh = newToken();
  const session = await trx
    .insertInto('sessions')
    .values({
      user_id: userId,
      refresh_hash: hashToken(refresh),
      expires_at: timeIn(REFRESH_LIFE_MS),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { access: await issueAccessToken(trx, session.id), refresh };
}

/** Earlier access tokens stay valid, so that one tab's renewal does not sign out another. */
export async function renewAccess(database: Database, refresh = ''): Promise<string> {
  const session = await database.read
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .select(['sessions.id', 'sessions.user_id'])
    .where('refresh_hash', '=', hashToken(refresh))
    .where('expires_at', '>', now())
    .where('users.is_active', '=', 1)
    .executeTakeFirst();
  if (!session) throw new ApiError(401, 'session_expired');

  return database.write(async (trx) => {
    await lockSessions(trx, session.user_id);
    const live = trx.selectFrom('sessions').select('id').where('id', '=', session.id);
    if (!(await live.executeTakeFirst())) throw new ApiError(401, 'session_expired');
    return issueAccessToken(trx, session.id);
  });
}

/** Ends the session of the access token, and that of the refresh token if it is the same user's. */
export async function endSession(
  trx: Transaction,
  { id, sessionId }: { id: number; sessionId: number },
  refresh = '',
): Promise<void> {
  await lockSessions(trx, id);
  await trx
    .deleteFrom('sessions')
    .where('user_id', '=', id)
    .where((is) => is.or([is('id', '=', sessionId), is('refresh_hash', '=', hashToken(refresh))]))
    .execute();
}

export async function endAllSessions(trx: Transaction, userId: number): Promise<void> {
  await lockSessions(trx, userId);
  await trx.deleteFrom('sessions').where('user_id', '=', userId).execute();
}
