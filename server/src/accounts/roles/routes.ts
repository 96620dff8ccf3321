import { PERMISSIONS } from '@amc-portal/shared-sdk/contract';
import { found, SIGNED_IN } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { listAssignableRoles, listRoles, readRole } from './queries';
import { createRole, deleteRole, renameRole, setPermissions } from './service';

const READ = { permission: ['view_role', 'change_permission'], reach: 'no-country' } as const;

export function roleRoutes(route: AddRoute, { database }: Services): void {
  route('GET auth/permission-list/', READ, () => ({
    count: PERMISSIONS.length,
    results: PERMISSIONS.map((codename) => ({ codename })),
  }));

  route('GET auth/assignable-role-list/', SIGNED_IN, ({ actor }) =>
    listAssignableRoles(database.read, actor),
  );

  route('GET auth/admin-role-list/', READ, ({ actor, query }) =>
    listRoles(database.read, actor, query),
  );

  route('GET auth/admin-role-detail/{id}/', READ, async ({ actor, params }) => ({
    data: await readRole(database.read, actor, params.id),
  }));

  route(
    'POST auth/admin-create-role/',
    { permission: ['add_role'], reach: 'global' },
    async ({ actor, body, t }) => ({
      message: t('role_created'),
      data: await createRole(database, actor, found(body[0])),
    }),
  );

  route(
    'PUT auth/admin-role-name-update/{id}/',
    { permission: ['change_role'], reach: 'global' },
    async ({ actor, params, body, t }) => ({
      message: t('role_updated'),
      data: await renameRole(database, actor, { ...body, id: params.id }),
    }),
  );

  route(
    'PUT auth/admin-role-update/',
    { permission: ['change_permission'], reach: 'global' },
    async ({ actor, body, t }) => ({
      message: t('role_permissions_updated'),
      data: await setPermissions(database, actor, body),
    }),
  );

  route(
    'DELETE auth/admin-role-delete/{id}/',
    { permission: ['delete_role'], reach: 'global' },
    async ({ actor, params, t }) => {
      await deleteRole(database, actor, params.id);
      return { message: t('role_deleted') };
    },
  );
}
