import { useApiQuery } from '@amc-portal/shared-sdk';
import type { Edition, Overview } from '@amc-portal/shared-sdk/contract';
import type { QueryLike } from '@amc-portal/shared-sdk/ui';

export function useOverview(): QueryLike<Overview> {
  return useApiQuery('GET aggregate-data/total-dashboard/', {}, { select: ({ data }) => data });
}

export function useEdition(): QueryLike<Edition> {
  return useApiQuery('GET data-upload/edition/', {}, { select: ({ data }) => data });
}
