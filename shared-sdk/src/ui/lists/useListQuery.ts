import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { CallName, Reply } from '../../contract';
import { useApiQuery, type ApiFailure, type CallOptions } from '../../index';

/** Keeps the last page on screen while the next one loads, so that the focus stays where it is. */
export function useListQuery<Name extends CallName>(
  name: Name,
  options: CallOptions<Name>,
  enabled = true,
): UseQueryResult<Reply<Name>, ApiFailure> {
  return useApiQuery(name, options, { placeholderData: keepPreviousData, enabled, staleTime: 0 });
}
