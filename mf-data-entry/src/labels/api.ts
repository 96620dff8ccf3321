import { useApiMutation, type ApiMutation } from '@amc-portal/shared-sdk';
import type { Reply, TableInspection } from '@amc-portal/shared-sdk/contract';
import { useListQuery, type ListView, type QueryLike } from '@amc-portal/shared-sdk/ui';
import { REGISTRY_QUERIES } from '../registry/api';

export type UnknownLabel = TableInspection['unknown_labels'][number];

const SKIPPED_LIST = 'GET glass-data/skipped-label-list/';

export function useReadLabels(): ApiMutation<'POST glass-data/read-labels/'> {
  return useApiMutation('POST glass-data/read-labels/');
}

export function useAcceptLabels(): ApiMutation<'POST glass-data/accept-labels/'> {
  return useApiMutation('POST glass-data/accept-labels/', {
    invalidates: [...REGISTRY_QUERIES, SKIPPED_LIST],
    isSilent: true,
  });
}

export function useSkippedLabels(view: ListView<'country'>): QueryLike<Reply<typeof SKIPPED_LIST>> {
  return useListQuery(SKIPPED_LIST, { query: { ...view.query, ...view.filters } });
}

export function useUnskipLabels(): ApiMutation<'POST glass-data/skipped-label-delete/'> {
  return useApiMutation('POST glass-data/skipped-label-delete/', { invalidates: [SKIPPED_LIST] });
}
