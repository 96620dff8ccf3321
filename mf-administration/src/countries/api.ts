import { useApiMutation, useApiQuery, type ApiMutation } from '@amc-portal/shared-sdk';
import type { CountryDetail, Reply } from '@amc-portal/shared-sdk/contract';
import { useListQuery, type ListView, type QueryLike } from '@amc-portal/shared-sdk/ui';

type CountryChange =
  | 'POST auth/admin-country-create/'
  | 'PUT auth/country-update/{id}/'
  | 'DELETE auth/country-delete/{id}/';

export function useCountries(view: ListView): QueryLike<Reply<'GET auth/country-list/'>> {
  return useListQuery('GET auth/country-list/', { query: view.query });
}

export function useCountry(id: number): { country?: CountryDetail; hasFailed: boolean } {
  const query = useApiQuery('GET auth/country-detail/{id}/', { params: { id } }, { gcTime: 0 });
  return { country: query.data?.data, hasFailed: query.isLoadingError };
}

export function useCountryChange<Name extends CountryChange>(name: Name): ApiMutation<Name> {
  return useApiMutation(name, { invalidates: 'all' });
}
