import { useApiQuery, type ApiFailure } from '@amc-portal/shared-sdk';
import type { ComparedYear, Reply } from '@amc-portal/shared-sdk/contract';
import type { UseQueryResult } from '@tanstack/react-query';
import type { Choices } from './useChoices';

export type Comparison = UseQueryResult<ComparedYear[], ApiFailure>;

export function useComparison({ countries, years, scope, aware, roa, atc3 }: Choices): Comparison {
  return useApiQuery(
    'GET aggregate-data/did-comparision/',
    { query: { countries, years, scope, aware, roa, atc3 } },
    { select: (reply) => reply.comparison_data },
  );
}

export function useAtcGroups(
  scope = 'antibacterials',
): Reply<'GET aggregate-data/atc3-list/'>['atc3_values'] {
  return useApiQuery('GET aggregate-data/atc3-list/', { query: { scope } }).data?.atc3_values ?? [];
}
