import type { Services } from '../app/services';
import { PUBLIC, SIGNED_IN } from '../http/guard';
import type { AddRoute } from '../http/router';
import { clearRefreshCookie, readRefreshCookie, setRefreshCookie } from './refreshCookie';
import { renewAccess } from './sessions';
import { signIn, signOut } from './signIn';

export function authRoutes(route: AddRoute, { database }: Services): void {
  route('POST auth/user-login/', PUBLIC, async ({ body, reply, t }) => {
    const { email, token } = await signIn(database, body.email, body.password);
    setRefreshCookie(reply, token.refresh);
    return { token, enable_2fa: false, email, message: t('signed_in') };
  });

  route('POST auth/token-refresh/', PUBLIC, async ({ body, request }) => ({
    access: await renewAccess(database, body.refresh ?? readRefreshCookie(request)),
  }));

  route('POST auth/user-logout/', SIGNED_IN, async ({ body, actor, request, reply, t }) => {
    await signOut(database, actor, body.refresh_token ?? readRefreshCookie(request));
    clearRefreshCookie(reply);
    return { message: t('signed_out') };
  });

  route('GET auth/userprofile-detail/', SIGNED_IN, ({ actor }) => {
    const { id, email, name, country } = actor;
    const permissions = [...actor.permissions].map((codename) => ({ codename }));
    const role = { name: actor.roleName, permissions };
    return { results: [{ user: { id, email, name, country, profile_pic: null, role } }] };
  });
}
