import { EVEN_WITHOUT_APP, SIGNED_IN } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { removeOwnApp, resetUsersApp } from './remove';
import { setAppRequired } from './requirement';
import { beginSetUp, confirmSetUp, readStatus, renewRecoveryCodes } from './setUp';

export function authenticatorRoutes(route: AddRoute, { database }: Services): void {
  route('GET auth/authenticator/', EVEN_WITHOUT_APP, ({ actor }) =>
    readStatus(database.read, actor),
  );

  route('POST auth/authenticator-begin/', EVEN_WITHOUT_APP, ({ actor, body, address }) =>
    beginSetUp(database, actor, { ...body, address }),
  );

  route('POST auth/authenticator-confirm/', EVEN_WITHOUT_APP, async ({ actor, body, t }) => ({
    message: t('app_added'),
    recovery_codes: await confirmSetUp(database, actor, body.otp),
  }));

  route(
    'POST auth/authenticator-recovery-codes/',
    SIGNED_IN,
    async ({ actor, body, address, t }) => ({
      message: t('recovery_codes_renewed'),
      recovery_codes: await renewRecoveryCodes(database, actor, { ...body, address }),
    }),
  );

  route('POST auth/authenticator-remove/', SIGNED_IN, async ({ actor, body, address, t }) => {
    await removeOwnApp(database, actor, { ...body, address });
    return { message: t('app_removed') };
  });

  route(
    'POST auth/user-authenticator-reset/{id}/',
    { permission: ['change_user'], reach: 'own-country' },
    async ({ actor, params, t }) => {
      await resetUsersApp(database, actor, params.id);
      return { message: t('app_reset') };
    },
  );

  route(
    'PUT auth/admin-role-authenticator/{id}/',
    { permission: ['change_role'], reach: 'global' },
    async ({ actor, params, body, t }) => {
      await setAppRequired(database, actor, params.id, body.is_required);
      return { message: t(body.is_required ? 'app_now_required' : 'app_now_optional') };
    },
  );
}
