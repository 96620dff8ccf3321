import {
  download,
  toastFailure,
  useApiMutation,
  useApiQuery,
  type ApiFailure,
  type ApiMutation,
  type CallOptions,
} from '@amc-portal/shared-sdk';
import type { CallName, Reply } from '@amc-portal/shared-sdk/contract';
import { useListQuery, type ListView } from '@amc-portal/shared-sdk/ui';
import type { UseQueryResult } from '@tanstack/react-query';

export const UPLOAD_FILTERS = ['country', 'year'] as const;
export const ROW_FILTERS = [...UPLOAD_FILTERS, 'upload', 'sector', 'atc', 'left_out'] as const;
export type UploadView = ListView<(typeof UPLOAD_FILTERS)[number]>;
export type RowView = ListView<(typeof ROW_FILTERS)[number]>;

type Query<Name extends CallName> = UseQueryResult<Reply<Name>, ApiFailure>;
export type RowFilters = Omit<
  NonNullable<CallOptions<'DELETE aggregate-data/delete-all/'>['query']>,
  'dry_run' | 'count'
>;

const CHANGES_FIGURES = { invalidates: 'figures' } as const;

export function filtersOf({ filters: { country, year, ...others }, query }: RowView): RowFilters {
  return { ...others, input_country: country, reporting_year: year, search: query.search };
}

export function useUploads({
  query,
  filters,
}: UploadView): Query<'GET aggregate-data/upload-data-detail/'> {
  return useListQuery('GET aggregate-data/upload-data-detail/', {
    query: { ...query, input_country: filters.country, reporting_year: filters.year },
  });
}

export function useFindings(id: number): Query<'GET aggregate-data/upload-findings/{id}/'> {
  return useApiQuery(
    'GET aggregate-data/upload-findings/{id}/',
    { params: { id } },
    { isSilent: true },
  );
}

export function saveFindings(id: number): void {
  download('GET aggregate-data/upload-findings-export/{id}/', { params: { id } }).catch(
    toastFailure,
  );
}

export function saveOriginal(id: number): void {
  download('GET aggregate-data/upload-file/{id}/', { params: { id } }).catch(toastFailure);
}

export function useUndoUpload(): ApiMutation<'POST aggregate-data/upload-undo/{id}/'> {
  return useApiMutation('POST aggregate-data/upload-undo/{id}/', {
    ...CHANGES_FIGURES,
    isSilent: true,
  });
}

export function useRows(view: RowView): Query<'GET aggregate-data/list/'> {
  return useListQuery('GET aggregate-data/list/', { query: { ...view.query, ...filtersOf(view) } });
}

export function useRow(id: string): Query<'GET aggregate-data/detail/{id}/'> {
  return useApiQuery('GET aggregate-data/detail/{id}/', { params: { id } }, { isSilent: true });
}

export function useDeleteRows(): ApiMutation<'POST aggregate-data/bulk-delete/'> {
  return useApiMutation('POST aggregate-data/bulk-delete/', CHANGES_FIGURES);
}

/** Counted afresh each time that it is asked for. */
export function useDeletionPreview(
  filters: RowFilters,
  enabled: boolean,
): Query<'DELETE aggregate-data/delete-all/'> {
  return useApiQuery(
    'DELETE aggregate-data/delete-all/',
    { query: { ...filters, dry_run: true } },
    { isSilent: true, gcTime: 0, enabled },
  );
}

export function useDeleteAllRows(): ApiMutation<'DELETE aggregate-data/delete-all/'> {
  return useApiMutation('DELETE aggregate-data/delete-all/', CHANGES_FIGURES);
}
