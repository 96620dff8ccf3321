import { api, useApiMutation, useApiQuery, type ApiMutation } from '@amc-portal/shared-sdk';
import type { RegistryProduct, Reply, YearSources } from '@amc-portal/shared-sdk/contract';
import { useListQuery, type ListView, type QueryLike } from '@amc-portal/shared-sdk/ui';
import { useYearSources } from '../sources/api';

export const ENTRIES_PATH = '/data-entry/module/glass-data';
export const FILTERS = ['country', 'year', 'state'] as const;

type EntryChange =
  | 'POST glass-data/glass-form-create/'
  | 'PUT glass-data/glass-form-update/{id}/'
  | 'POST glass-data/glass-form-delete/';

export function useEntries({
  query,
  filters,
}: ListView<(typeof FILTERS)[number]>): QueryLike<Reply<'GET glass-data/glass-form-list/'>> {
  return useListQuery('GET glass-data/glass-form-list/', {
    query: {
      ...query,
      input_country: filters.country,
      reporting_year: filters.year,
      submission_status: filters.state,
    },
  });
}

export function useEntry(id: string): QueryLike<Reply<'GET glass-data/glass-form-detail/{id}/'>> {
  return useApiQuery(
    'GET glass-data/glass-form-detail/{id}/',
    { params: { id } },
    { gcTime: 0, staleTime: 'static' },
  );
}

export function useIsLocked(country = '', year = ''): boolean {
  const options = { enabled: country !== '' && year !== '', staleTime: 0, isSilent: true };
  const sources = useApiQuery('GET sources/year/', { query: { country, year } }, options);
  return sources.data?.data.is_locked ?? false;
}

/** The form starts from a fresh reply, and a later reload that fails does not take it away. */
export function useFormSources(country: string, year: number): QueryLike<YearSources> {
  const { data, error, isFetchedAfterMount, isFetching, refetch } = useYearSources(country, year);
  return {
    data: isFetchedAfterMount ? data?.data : undefined,
    error: data ? null : error,
    isFetching,
    refetch,
  };
}

export function useLabels(input_country: string): string[] {
  const labels = useApiQuery('GET glass-data/list-labels/', { query: { input_country } });
  return labels.data?.label_data.map(({ label }) => label) ?? [];
}

export async function fetchProducts(
  input_country: string,
  label: string,
): Promise<RegistryProduct[]> {
  return (await api('GET glass-data/list-MainGlassData/', { query: { input_country, label } }))
    .results;
}

export function useProvinceNames(country: string): string[] {
  const provinces = useApiQuery('GET auth/province-list/', { query: { country, page_size: 500 } });
  return provinces.data?.results.map(({ name }) => name) ?? [];
}

export function useEntryChange<Name extends EntryChange>(name: Name): ApiMutation<Name> {
  return useApiMutation(name, { invalidates: 'figures' });
}
