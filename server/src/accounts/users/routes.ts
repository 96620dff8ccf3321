import type { Permission } from '@amc-portal/shared-sdk/contract';
import { PUBLIC } from '../../platform';
import type { AddRoute } from '../../platform';
import type { AccountServices } from './countries';
import { createUser } from './createUser';
import { confirmEmail } from './emailChange';
import { listHospitals } from './hospitals';
import { listUsers, readUser } from './queries';
import { updateUser } from './updateUser';
import { deleteUser, inviteAgain, restoreUser } from './userAccess';

function needs(...permission: Permission[]): { permission: Permission[]; reach: 'own-country' } {
  return { permission, reach: 'own-country' };
}

export function userRoutes(
  route: AddRoute,
  { database, settings, countries, passwords }: AccountServices,
): void {
  const portal = { database, countries, publicUrl: settings.publicUrl };

  route('GET auth/user-list/', needs('view_user'), ({ query, actor }) =>
    listUsers(database.read, actor, query),
  );

  route('GET auth/user-detail/{id}/', needs('view_user'), async ({ params, actor }) => ({
    data: await readUser(database.read, actor, params.id),
  }));

  route('GET auth/hospital-list/', needs('add_user', 'change_user'), async ({ query }) => {
    const results = await listHospitals(database.read, query.country);
    return { count: results.length, results };
  });

  route('POST auth/user-create/', needs('add_user'), async ({ body, actor, t }) => ({
    message: t('user_created'),
    data: await createUser({ ...portal, actor, t }, passwords, body),
  }));

  route('PUT auth/user-update/{id}/', needs('change_user'), async ({ params, body, actor, t }) => {
    const data = await updateUser({ ...portal, actor, t }, passwords, params.id, body);
    const email = data.pending_email;
    const isWaiting = email !== null && email === body.email;
    return { message: isWaiting ? t('user_email_waits', { email }) : t('user_updated'), data };
  });

  route('POST auth/user-email-confirm/', PUBLIC, async ({ body, address, t }) => ({
    message: t('user_email_confirmed', {
      email: await confirmEmail(database, { ...body, address }, t),
    }),
  }));

  route('DELETE auth/user-delete/{id}/', needs('delete_user'), async ({ params, actor, t }) => ({
    message: t('user_deleted'),
    data: await deleteUser({ ...portal, actor, t }, params.id),
  }));

  route('PUT auth/user-restore/{id}/', needs('delete_user'), async ({ params, actor, t }) => ({
    message: t('user_restored'),
    data: await restoreUser({ ...portal, actor, t }, params.id),
  }));

  route('POST auth/user-invite/{id}/', needs('add_user'), async ({ params, actor, t }) => {
    const data = await inviteAgain({ ...portal, actor, t }, params.id);
    return { message: t('user_invited', { email: data.email }), data };
  });
}
