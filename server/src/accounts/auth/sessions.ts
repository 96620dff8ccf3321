import { SESSION_DAYS } from '@amc-portal/shared-sdk/contract';
import { ApiError, DAY_MS, hashToken, lock, newToken, now, timeIn } from '../../platform';
import type { Actor, Database, Queries, Transaction } from '../../platform';
import type { Device } from './device';

const ACCESS_LIFE_MS = DAY_MS;
export const IDLE_LIFE_MS = SESSION_DAYS.idle * DAY_MS;
const LONGEST_LIFE_MS = SESSION_DAYS.most * DAY_MS;
/** Past this, a sign-in ends the session that was used longest ago. */
const MOST_SESSIONS = 100;

export interface TokenPair {
  access: string;
  refresh: string;
}

export interface OwnedSession {
  id: number;
  user_id: number;
  email: string;
  country: string | null;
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

async function makeRoom(trx: Transaction, userId: number): Promise<void> {
  const kept = trx
    .selectFrom('sessions')
    .select('id')
    .where('user_id', '=', userId)
    .where('expires_at', '>', now())
    .orderBy('last_used_at', 'desc')
    .limit(MOST_SESSIONS - 1);
  await trx
    .deleteFrom('sessions')
    .where('user_id', '=', userId)
    .where('id', 'not in', kept)
    .execute();
}

export async function startSession(
  trx: Transaction,
  userId: number,
  device?: Device,
): Promise<TokenPair> {
  await lockSessions(trx, userId);
  await makeRoom(trx, userId);
  const refresh = newToken();
  const session = await trx
    .insertInto('sessions')
    .values({
      user_id: userId,
      refresh_hash: hashToken(refresh),
      created_at: now(),
      last_used_at: now(),
      expires_at: timeIn(IDLE_LIFE_MS),
      address: device?.address,
      user_agent: device?.userAgent,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { access: await issueAccessToken(trx, session.id), refresh };
}

/** Moves the end of a session on from now, and tells whether the session is still there. */
export async function prolongSession(
  trx: Transaction,
  id: number,
  device: Device,
): Promise<boolean> {
  const named = trx.selectFrom('sessions').select('created_at').where('id', '=', id);
  const session = await named.executeTakeFirst();
  if (!session) return false;
  const end = Math.min(Date.now() + IDLE_LIFE_MS, Date.parse(session.created_at) + LONGEST_LIFE_MS);
  await trx
    .updateTable('sessions')
    .set({
      last_used_at: now(),
      expires_at: new Date(end).toISOString(),
      address: device.address,
      user_agent: device.userAgent,
    })
    .where('id', '=', id)
    .execute();
  return true;
}

/** The live session of a refresh token. */
export function findSession(db: Queries, refresh = ''): Promise<OwnedSession | undefined> {
  return db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .select(['sessions.id', 'sessions.user_id', 'users.email', 'users.country'])
    .where('refresh_hash', '=', hashToken(refresh))
    .where('expires_at', '>', now())
    .where('users.is_active', '=', 1)
    .executeTakeFirst();
}

/** Earlier access tokens stay valid, so that one tab's renewal does not sign out another. */
export async function renewAccess(
  database: Database,
  refresh: string | undefined,
  device: Device,
): Promise<string> {
  const session = await findSession(database.read, refresh);
  if (!session) throw new ApiError(401, 'session_expired');

  return database.write(async (trx) => {
    await lockSessions(trx, session.user_id);
    if (!(await prolongSession(trx, session.id, device)))
      throw new ApiError(401, 'session_expired');
    return issueAccessToken(trx, session.id);
  });
}

/** Ends the session of the access token, and that of the refresh token if it is the same user's. */
export async function endSession(
  trx: Transaction,
  { id, sessionId }: Pick<Actor, 'id' | 'sessionId'>,
  refresh = '',
): Promise<void> {
  await lockSessions(trx, id);
  await trx
    .deleteFrom('sessions')
    .where('user_id', '=', id)
    .where((is) => is.or([is('id', '=', sessionId), is('refresh_hash', '=', hashToken(refresh))]))
    .execute();
}

export async function endOtherSessions(
  trx: Transaction,
  { id, sessionId }: Pick<Actor, 'id' | 'sessionId'>,
): Promise<void> {
  await lockSessions(trx, id);
  await trx.deleteFrom('sessions').where('user_id', '=', id).where('id', '!=', sessionId).execute();
}

/** API tokens go too: whoever knew the password may have made one. */
export async function endAllSessions(trx: Transaction, userId: number): Promise<void> {
  await lockSessions(trx, userId);
  await trx.deleteFrom('sessions').where('user_id', '=', userId).execute();
  await trx.deleteFrom('api_tokens').where('user_id', '=', userId).execute();
}
