import {
  describeFailure,
  download,
  toast,
  useApiQuery,
  type ApiFailure,
} from '@amc-portal/shared-sdk';
import type { ActivityOptions, Reply } from '@amc-portal/shared-sdk/contract';
import { useListQuery, type ListView, type QueryLike } from '@amc-portal/shared-sdk/ui';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';

export const FILTERS = ['user', 'kind', 'country', 'from', 'to'] as const;
export type ActivityView = ListView<(typeof FILTERS)[number]>;

function filtersOf({ filters, query }: ActivityView): Record<string, string | undefined> {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const hasDays = Boolean(filters.from ?? filters.to);
  return { ...filters, search: query.search, time_zone: hasDays ? timeZone : query.time_zone };
}

export function useEntries(view: ActivityView): QueryLike<Reply<'GET system/all-history/'>> {
  return useListQuery('GET system/all-history/', { query: { ...view.query, ...filtersOf(view) } });
}

export function useFilterOptions(): ActivityOptions {
  const { data } = useApiQuery('GET system/history-options/', {}, { staleTime: 0 });
  return data ?? { users: [], kinds: [], kind_names: {}, countries: [] };
}

export function useExport(view: ActivityView): UseMutationResult<void, ApiFailure, void> {
  return useMutation({
    mutationFn: () =>
      download('GET system/history-export/', { query: { ...filtersOf(view), format: 'words' } }),
    onError: (error) => toast.error(describeFailure(error)),
  });
}
