import { useApiQuery } from '@amc-portal/shared-sdk';
import type { RecalculationProgress, Reply } from '@amc-portal/shared-sdk/contract';
import { useListQuery, type ListView, type QueryLike } from '@amc-portal/shared-sdk/ui';

const PROGRESS_POLL_MS = 1000;

export function useEditionInForce(): Reply<'GET data-upload/edition/'>['data'] | undefined {
  return useApiQuery('GET data-upload/edition/', {}).data?.data;
}

export function useRecalculation(): RecalculationProgress | undefined {
  return useApiQuery(
    'GET data-upload/recalculation/',
    {},
    {
      isSilent: true,
      refetchInterval: ({ state }) => (state.data?.data.years_left ? PROGRESS_POLL_MS : false),
    },
  ).data?.data;
}

export function useEditions(view: ListView): QueryLike<Reply<'GET data-upload/edition-list/'>> {
  return useListQuery('GET data-upload/edition-list/', { query: view.query });
}

export function useEdition(id: number): QueryLike<Reply<'GET data-upload/edition-detail/{id}/'>> {
  return useApiQuery('GET data-upload/edition-detail/{id}/', { params: { id } });
}

export function useOlderYears(view: ListView): QueryLike<Reply<'GET glass-data/submission-list/'>> {
  return useListQuery('GET glass-data/submission-list/', {
    query: { ...view.query, needs_recalculation: true },
  });
}
