import type { UserSession } from '@amc-portal/shared-sdk/contract';
import Bowser from 'bowser';
import { change, found, now } from '../../platform';
import type { Actor, Database, Queries } from '../../platform';
import { confirmPassword } from '../profile/service';
import { endAllSessions, endOtherSessions, endSession } from '../auth/sessions';
import { readManagedUser } from '../users/rules';

function describeClient(userAgent: string | null): Pick<UserSession, 'browser' | 'system'> {
  if (!userAgent) return { browser: null, system: null };
  const { browser, os } = Bowser.parse(userAgent);
  // A script names itself in one word, such as curl/8.5.0.
  return { browser: browser.name || userAgent.slice(0, 40), system: os.name ?? null };
}

export async function listSessions(db: Queries, actor: Actor): Promise<UserSession[]> {
  const rows = await db
    .selectFrom('sessions')
    .select(['id', 'address', 'user_agent', 'created_at', 'last_used_at'])
    .where('user_id', '=', actor.id)
    .where('expires_at', '>', now())
    .orderBy('last_used_at', 'desc')
    .execute();
  return rows
    .map(({ user_agent, ...row }) => ({
      ...row,
      ...describeClient(user_agent),
      is_current: row.id === actor.sessionId,
    }))
    .sort((a, b) => Number(b.is_current) - Number(a.is_current));
}

/** It takes the password, so that a stolen session cannot throw its owner out. */
export async function endOwnSession(
  database: Database,
  actor: Actor,
  sessionId: number,
  password: string,
): Promise<void> {
  const own = await listSessions(database.read, actor);
  const { address, browser } = found(own.find(({ id }) => id === sessionId));
  await confirmPassword(database, actor, password, 'password');
  await change(database, actor, async ({ trx, log }) => {
    await endSession(trx, { id: actor.id, sessionId });
    const { email: subject, country } = actor;
    log({ kind: 'session', action: 'end_session', subject, country, before: { address, browser } });
  });
}

export async function endOwnOtherSessions(
  database: Database,
  actor: Actor,
  password: string,
): Promise<void> {
  await confirmPassword(database, actor, password, 'password');
  await change(database, actor, async ({ trx, log }) => {
    await endOtherSessions(trx, actor);
    const { email: subject, country } = actor;
    log({ kind: 'session', action: 'end_other_sessions', subject, country });
  });
}

/** Returns the user's name. */
export function signUserOut(database: Database, actor: Actor, id: number): Promise<string> {
  return change(database, actor, async ({ trx, log }) => {
    const { name, email: subject, country } = await readManagedUser(trx, actor, id);
    await endAllSessions(trx, id);
    log({ kind: 'session', action: 'end_all_sessions', subject, country });
    return name;
  });
}
