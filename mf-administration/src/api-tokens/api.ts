import { useApiMutation, useApiQuery, type ApiMutation } from '@amc-portal/shared-sdk';
import type { Reply } from '@amc-portal/shared-sdk/contract';
import type { QueryLike } from '@amc-portal/shared-sdk/ui';

const LIST = 'GET auth/api-token-list/';

type TokenChange = 'POST auth/api-token-create/' | 'DELETE auth/api-token-revoke/{id}/';

export function useTokens(): QueryLike<Reply<typeof LIST>> {
  return useApiQuery(LIST, {}, { staleTime: 0 });
}

export function useHasApp(): boolean {
  const { data } = useApiQuery('GET auth/authenticator/', {}, { staleTime: 0 });
  return (data?.state ?? 'off') !== 'off';
}

export function useTokenChange<Name extends TokenChange>(name: Name): ApiMutation<Name> {
  return useApiMutation(name, { invalidates: [LIST] });
}
