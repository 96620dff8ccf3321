import { useApiMutation, useApiQuery, type ApiMutation } from '@amc-portal/shared-sdk';
import type { IsoSubdivision, Reply } from '@amc-portal/shared-sdk/contract';
import { useListQuery, type ListView, type QueryLike } from '@amc-portal/shared-sdk/ui';

type ProvinceChange =
  | 'POST auth/province-create/'
  | 'PUT auth/province-update/{id}/'
  | 'POST auth/province-delete/';

export function useProvinces(
  view: ListView<'country'>,
): QueryLike<Reply<'GET auth/province-list/'>> {
  return useListQuery('GET auth/province-list/', { query: { ...view.query, ...view.filters } });
}

export function useSubdivisions(country = ''): IsoSubdivision[] {
  const options = { enabled: country !== '', staleTime: 'static' } as const;
  return (
    useApiQuery('GET auth/iso-subdivision-list/', { query: { country } }, options).data?.results ??
    []
  );
}

export function useProvinceChange<Name extends ProvinceChange>(name: Name): ApiMutation<Name> {
  return useApiMutation(name, { invalidates: 'figures' });
}
