import { SIGNED_IN } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { endOwnOtherSessions, endOwnSession, listSessions, signUserOut } from './service';

export function sessionRoutes(route: AddRoute, { database }: Services): void {
  route('GET auth/session-list/', SIGNED_IN, async ({ actor }) => {
    const results = await listSessions(database.read, actor);
    return { count: results.length, results };
  });

  route('POST auth/session-end/{id}/', SIGNED_IN, async ({ params, body, actor, t }) => {
    await endOwnSession(database, actor, params.id, body.password);
    return { message: t('session_ended') };
  });

  route('POST auth/session-end-others/', SIGNED_IN, async ({ body, actor, t }) => {
    await endOwnOtherSessions(database, actor, body.password);
    return { message: t('other_sessions_ended') };
  });

  route(
    'POST auth/user-sign-out/{id}/',
    { permission: ['change_user'], reach: 'own-country' },
    async ({ params, actor, t }) => ({
      message: t('user_signed_out', { name: await signUserOut(database, actor, params.id) }),
    }),
  );
}
