import { useApiMutation, useApiQuery, type ApiMutation } from '@amc-portal/shared-sdk';
import type { CallName, Reply } from '@amc-portal/shared-sdk/contract';
import { useListQuery, type ListView, type QueryLike } from '@amc-portal/shared-sdk/ui';

export const REGISTRY_PATH = '/data-entry/antibiotic-registry';

type RegistryChange =
  | 'POST glass-data/create/'
  | 'POST glass-data/add/'
  | 'PUT glass-data/update/{id}/'
  | 'POST glass-data/delete/'
  | 'DELETE glass-data/delete-all/';

/** What a change of the registry makes stale. */
export const REGISTRY_QUERIES: CallName[] = [
  'GET glass-data/list/',
  'GET glass-data/list-labels/',
  'GET glass-data/list-MainGlassData/',
  'GET auth/country-list/',
];

export function useProducts(view: ListView<'country'>): QueryLike<Reply<'GET glass-data/list/'>> {
  return useListQuery('GET glass-data/list/', { query: { ...view.query, ...view.filters } });
}

export function useProduct(id: string): QueryLike<Reply<'GET glass-data/detail/{id}/'>> {
  return useApiQuery('GET glass-data/detail/{id}/', { params: { id } }, { gcTime: 0 });
}

export function useRegistryChange<Name extends RegistryChange>(name: Name): ApiMutation<Name> {
  return useApiMutation(name, { invalidates: REGISTRY_QUERIES });
}

export function useImportCheck(): ApiMutation<'POST glass-data/create/'> {
  return useApiMutation('POST glass-data/create/', { isSilent: true });
}
