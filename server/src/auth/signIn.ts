import { change } from '../activity/change';
import type { Database } from '../database/database';
import { ApiError } from '../http/ApiError';
import type { Actor } from './actor';
import { isPasswordRight } from './passwords';
import { endSession, startSession } from './sessions';
import type { TokenPair } from './sessions';

export async function signIn(
  database: Database,
  email: string,
  password: string,
): Promise<{ email: string; token: TokenPair }> {
  const user = await database.read
    .selectFrom('users')
    .select(['id', 'email', 'country', 'password_hash'])
    .where('email', '=', email.toLowerCase())
    .where('is_active', '=', 1)
    .executeTakeFirst();
  const isRight = await isPasswordRight(user?.password_hash, password);
  if (!user || !isRight) throw new ApiError(401, 'credentials_wrong');

  return change(database, user, async ({ trx, log }) => {
    log({ kind: 'session', action: 'sign_in', subject: user.email, country: user.country });
    return { email: user.email, token: await startSession(trx, user.id) };
  });
}

export function signOut(database: Database, actor: Actor, refresh?: string): Promise<void> {
  return change(database, actor, async ({ trx, log }) => {
    await endSession(trx, actor, refresh);
    log({ kind: 'session', action: 'sign_out', subject: actor.email, country: actor.country });
  });
}
