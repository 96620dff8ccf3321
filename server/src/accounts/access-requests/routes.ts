import { PUBLIC } from '../../platform';
import type { AddRoute } from '../../platform';
import type { AccountServices } from '../users/countries';
import { approveRequest, declineRequest, listRequests } from './service';
import { signUp } from './signUp';

const APPROVER = { permission: ['add_user'], reach: 'own-country' } as const;

export function accessRequestRoutes(
  route: AddRoute,
  { database, settings, countries }: AccountServices,
): void {
  const portal = { database, countries, publicUrl: settings.publicUrl };

  route('POST auth/user-sign-up/', PUBLIC, async ({ body, address, t }) => {
    await signUp(
      database,
      countries,
      { ...body, language: t.language },
      address,
      settings.publicUrl,
    );
    return { message: t('access_request_received') };
  });

  route('GET auth/access-request-list/', APPROVER, ({ query, actor }) =>
    listRequests(database.read, actor, query),
  );

  route('POST auth/access-request-approve/{id}/', APPROVER, async ({ params, body, actor, t }) => {
    const data = await approveRequest({ ...portal, actor, t }, params.id, body.role);
    return { message: t('access_request_approved', { email: data.email }), data };
  });

  route('POST auth/access-request-decline/{id}/', APPROVER, async ({ params, body, actor, t }) => {
    await declineRequest({ ...portal, actor, t }, params.id, body.note);
    return { message: t('access_request_declined') };
  });
}
