import { useApiMutation, useCan, type ApiMutation } from '@amc-portal/shared-sdk';
import type { ListQuery, Reply, Role } from '@amc-portal/shared-sdk/contract';
import { useListQuery, type QueryLike } from '@amc-portal/shared-sdk/ui';

export const ROLES_PATH = '/administration/roles-and-permissions';

type RoleChange =
  | 'POST auth/admin-create-role/'
  | 'PUT auth/admin-role-name-update/{id}/'
  | 'PUT auth/admin-role-update/'
  | 'DELETE auth/admin-role-delete/{id}/';

export function useRoles(query: Partial<ListQuery>): QueryLike<Reply<'GET auth/admin-role-list/'>> {
  return useListQuery('GET auth/admin-role-list/', { query });
}

export function useRoleChange<Name extends RoleChange>(name: Name): ApiMutation<Name> {
  return useApiMutation(name, {
    invalidates: [
      'GET auth/admin-role-list/',
      'GET auth/assignable-role-list/',
      'GET auth/user-list/',
    ],
  });
}

/** Roles are global, and nobody changes one that holds more than they do. */
export function useMayChange(): (role: Role) => boolean {
  const can = useCan();
  return ({ permissions }) =>
    can('all_countries') && permissions.every(({ codename }) => can(codename));
}
