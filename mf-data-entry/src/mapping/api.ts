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
import { readingOf } from '../batch-upload/forms';

const MAPPING_LIST = 'GET aggregate-data/mapping-list/';

/** Where in the file the table is. Sent alone, it gets a fresh proposal. */
export type TablePlace = Pick<TableMapping, 'sheet' | 'header_row' | 'header_rows'>;

/** A mapping has the page's sector and level as constants. The months may be half typed. */
export function withMapping(upload: Upload, mapping: string | undefined): Upload {
  const left = { sector: undefined, level: undefined, months: undefined };
  return { ...upload, choices: { ...upload.choices, ...left, mapping } };
}

export async function inspect(
  upload: Upload,
  given: TablePlace | undefined,
  signal?: AbortSignal,
): Promise<TableInspection> {
  const mapping = given ? JSON.stringify(given) : upload.choices.mapping;
  const form = readingOf(withMapping(upload, mapping));
  const { data } = await upload.held.refer((held_file) =>
    api('POST aggregate-data/inspect-table/', { form: { ...form, held_file }, signal }),
  );
  return data;
}

/** As with the preview, the caller remounts for another file, and nothing is kept. */
export function useInspection(
  upload: Upload,
  place: TablePlace | undefined,
): UseQueryResult<TableInspection, ApiFailure> {
  const mount = useId();
  const language = useLanguage();
  return useQuery({
    queryKey: ['table-inspection', mount, place, upload.choices.encoding, language],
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
  return useMutation({
    // With the mapping as it was sent, so that later edits can be told from the server's tidying.
    mutationFn: async (mapping) => ({ ...(await inspect(upload, mapping)), mapping }),
  });
}

export function useSavedMappings(view: ListView<'country'>): QueryLike<Reply<typeof MAPPING_LIST>> {
  return useListQuery(MAPPING_LIST, { query: { ...view.query, ...view.filters } });
}

export function useForgetMappings(): ApiMutation<'POST aggregate-data/mapping-delete/'> {
  return useApiMutation('POST aggregate-data/mapping-delete/', { invalidates: [MAPPING_LIST] });
}
