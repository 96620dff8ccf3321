import {
  useApiMutation,
  useApiQuery,
  type ApiFailure,
  type ApiMutation,
} from '@amc-portal/shared-sdk';
import type { CallName, Reply } from '@amc-portal/shared-sdk/contract';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';

const STATUS = 'GET supplier/status/';
const COLLECTION: CallName[] = ['GET sources/board/', 'GET sources/to-do/'];
const LINKS = 'GET sources/link-list/{id}/';
const WAITING = 'GET sources/waiting-list/';

type Query<Name extends CallName> = UseQueryResult<Reply<Name>, ApiFailure>;

/** Without a link, it is that of the signed-in user's hospital. */
export function useSupplierStatus(link: string | undefined): Query<typeof STATUS> {
  return useApiQuery(
    STATUS,
    { link },
    { isSilent: true, staleTime: 0, placeholderData: keepPreviousData },
  );
}

export function useSendReport<Name extends 'POST supplier/file/' | 'POST supplier/nil/'>(
  name: Name,
): ApiMutation<Name> {
  return useApiMutation(name, { invalidates: [STATUS, WAITING, ...COLLECTION], isSilent: true });
}

export function useLinks(id: number): Query<typeof LINKS> {
  return useApiQuery(LINKS, { params: { id } }, { staleTime: 0 });
}

export function useLinkChange<Name extends Extract<CallName, `POST sources/link-${string}`>>(
  name: Name,
): ApiMutation<Name> {
  return useApiMutation(name, { invalidates: [LINKS, 'GET sources/list/', ...COLLECTION] });
}

export function useWaiting(country: string): Query<typeof WAITING> {
  return useApiQuery(WAITING, { query: { country } }, { staleTime: 0 });
}

export function useDecision<Name extends Extract<CallName, `POST sources/waiting-${string}`>>(
  name: Name,
): ApiMutation<Name> {
  return useApiMutation(name, { invalidates: 'figures' });
}
