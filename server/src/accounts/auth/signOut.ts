import { change } from '../../platform';
import type { Actor, Database } from '../../platform';
import { endSession, findSession } from './sessions';

export function signOut(
  database: Database,
  actor: Pick<Actor, 'id' | 'sessionId' | 'email' | 'country'>,
  refresh?: string,
): Promise<void> {
  return change(database, actor, async ({ trx, log }) => {
    await endSession(trx, actor, refresh);
    log({ kind: 'session', action: 'sign_out', subject: actor.email, country: actor.country });
  });
}

/** Carries out a logout of which the server could not be told at the time. */
export async function finishSignOut(
  database: Database,
  refresh: string | undefined,
): Promise<void> {
  const session = await findSession(database.read, refresh);
  if (session) await signOut(database, { ...session, id: session.user_id, sessionId: session.id });
}
