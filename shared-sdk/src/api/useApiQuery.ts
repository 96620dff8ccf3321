import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import type { CallName, Reply } from '../contract';
import { useLanguage } from '../texts/i18n';
import { callApi } from './api';
import type { ApiFailure } from './ApiFailure';
import type { CallOptions, RequestParts } from './callOptions';

export type ApiQueryOptions<Name extends CallName, Data = Reply<Name>> = Omit<
  UseQueryOptions<Reply<Name>, ApiFailure, Data>,
  'queryKey' | 'queryFn' | 'meta'
> & {
  /** No toast on failure: the page shows it. */
  isSilent?: boolean;
};

export function useApiQuery<Name extends CallName, Data = Reply<Name>>(
  name: Name,
  options: CallOptions<Name>,
  { isSilent, ...queryOptions }: ApiQueryOptions<Name, Data> = {},
): UseQueryResult<Data, ApiFailure> {
  const language = useLanguage();
  return useQuery<Reply<Name>, ApiFailure, Data>({
    ...queryOptions,
    queryKey: [name, options, language],
    queryFn: ({ signal }) => callApi(name, { ...(options as RequestParts), signal }),
    meta: { isSilent },
  });
}
