import { useApiMutation, useApiQuery, type ApiMutation } from '@amc-portal/shared-sdk';
import type { CallName, ProductEdit, Reply } from '@amc-portal/shared-sdk/contract';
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

/** Rows point at their products, so any figure may move with them. */
export function useRegistryChange<Name extends RegistryChange>(name: Name): ApiMutation<Name> {
  return useApiMutation(name, { invalidates: 'figures' });
}

/** Tries an edit's fields, so that a fault shows on its field before any question is asked. */
export function useEditCheck(): ApiMutation<'PUT glass-data/update/{id}/'> {
  return useApiMutation('PUT glass-data/update/{id}/', { isSilent: true });
}

export function useEditPreview(
  id: number,
  edit: Omit<ProductEdit, 'dry_run'>,
  enabled: boolean,
): QueryLike<Reply<'PUT glass-data/update/{id}/'>> {
  return useApiQuery(
    'PUT glass-data/update/{id}/',
    { params: { id }, body: { ...edit, dry_run: true } },
    { enabled, isSilent: true, staleTime: 'static', gcTime: 0 },
  );
}

export function useImportCheck(): ApiMutation<'POST glass-data/create/'> {
  return useApiMutation('POST glass-data/create/', { isSilent: true });
}
