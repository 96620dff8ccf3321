import { useApiMutation, useApiQuery } from '@amc-portal/shared-sdk';
import type { Reply } from '@amc-portal/shared-sdk/contract';
import type { QueryLike } from '@amc-portal/shared-sdk/ui';

const LIST = 'GET auth/session-list/';

export function useSessions(): QueryLike<Reply<typeof LIST>> {
  return useApiQuery(LIST, {}, { staleTime: 0 });
}

/** Without an id, it ends all the other sessions. */
export function useEndSessions(): (password: string, id?: number) => Promise<unknown> {
  const one = useApiMutation('POST auth/session-end/{id}/', { invalidates: [LIST] });
  const others = useApiMutation('POST auth/session-end-others/', { invalidates: [LIST] });
  return (password, id) =>
    id === undefined
      ? others.mutateAsync({ body: { password } })
      : one.mutateAsync({ params: { id }, body: { password } });
}
