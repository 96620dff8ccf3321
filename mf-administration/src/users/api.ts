import { useApiMutation, useApiQuery, type ApiMutation } from '@amc-portal/shared-sdk';
import type { AssignableRole, Reply } from '@amc-portal/shared-sdk/contract';
import { useListQuery, type ListView, type QueryLike } from '@amc-portal/shared-sdk/ui';

type UserChange =
  | 'POST auth/user-create/'
  | 'PUT auth/user-update/{id}/'
  | 'DELETE auth/user-delete/{id}/'
  | 'PUT auth/user-restore/{id}/'
  | 'POST auth/user-invite/{id}/'
  | 'POST auth/access-request-approve/{id}/'
  | 'POST auth/access-request-decline/{id}/';

export function useUsers(view: ListView<'is_active'>): QueryLike<Reply<'GET auth/user-list/'>> {
  return useListQuery('GET auth/user-list/', { query: { ...view.query, ...view.filters } });
}

export function useRequests(view: ListView): QueryLike<Reply<'GET auth/access-request-list/'>> {
  return useListQuery('GET auth/access-request-list/', { query: view.query });
}

export function useRequestCount(enabled: boolean): number {
  const query = { page_size: 1 };
  return (
    useApiQuery('GET auth/access-request-list/', { query }, { enabled, staleTime: 0 }).data
      ?.count ?? 0
  );
}

export function useAssignableRoles(): AssignableRole[] {
  return useApiQuery('GET auth/assignable-role-list/', {}).data?.results ?? [];
}

/** A change to a user can also close a request, add a country, or alter a role's count. */
export function useUserChange<Name extends UserChange>(name: Name): ApiMutation<Name> {
  return useApiMutation(name, { invalidates: 'users' });
}
