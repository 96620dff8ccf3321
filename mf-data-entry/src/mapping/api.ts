import {
  api,
  useApiMutation,
  useLanguage,
  type ApiFailure,
  type ApiMutation,
} from '@amc-portal/shared-sdk';
import type { Reply, TableInspection, TableMapping } from '@amc-portal/shared-sdk/contract';
import { useListQuery, type ListView, type QueryLike } from '@amc-portal/shared-sdk/ui';
import {
  keepPreviousData,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useId } from 'react';
import type { Upload } from '../batch-upload/api';

const MAPPING_LIST = 'GET aggregate-data/mapping-list/';

/** Where in the file the table is. Sent alone, it gets a fresh proposal. */
export type TablePlace = Pick<TableMapping, 'sheet' | 'header_row'>;

async function inspect(
  { file, country, choices }: Upload,
  given: TablePlace | undefined,
  signal?: AbortSignal,
): Promise<TableInspection> {
  // The page's sector and level are in the mapping, as constants.
  const { year, decimal_mark, source } = choices;
  const mapping = given ? JSON.stringify(given) : choices.mapping;
  const form = { aggregated_file: file, country, mapping, year, decimal_mark, source };
  return (await api('POST aggregate-data/inspect-table/', { form, signal })).data;
}

/** As with the preview, the caller remounts for another file, and nothing is kept. */
export function useInspection(
  upload: Upload,
  place: TablePlace | undefined,
): UseQueryResult<TableInspection, ApiFailure> {
  const mount = useId();
  const language = useLanguage();
  return useQuery({
    queryKey: ['table-inspection', mount, place, language],
    queryFn: ({ signal }) => inspect(upload, place, signal),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
    meta: { isSilent: true },
  });
}

export function useMappingCheck(
  upload: Upload,
): UseMutationResult<TableInspection, ApiFailure, TableMapping> {
  return useMutation({ mutationFn: (mapping) => inspect(upload, mapping) });
}

export function useSavedMappings(view: ListView<'country'>): QueryLike<Reply<typeof MAPPING_LIST>> {
  return useListQuery(MAPPING_LIST, { query: { ...view.query, ...view.filters } });
}

export function useForgetMappings(): ApiMutation<'POST aggregate-data/mapping-delete/'> {
  return useApiMutation('POST aggregate-data/mapping-delete/', { invalidates: [MAPPING_LIST] });
}
