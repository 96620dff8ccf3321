import { useApiMutation, type ApiMutation } from '@amc-portal/shared-sdk';
import type { BrandFilters, Reply } from '@amc-portal/shared-sdk/contract';
import { useListQuery, type ListView, type QueryLike } from '@amc-portal/shared-sdk/ui';

const BRAND_LIST = 'GET glass-data/brand-list/';

type BrandChange =
  | 'POST glass-data/brand-upload/'
  | 'POST glass-data/brand-add/'
  | 'PUT glass-data/brand-update/{id}/'
  | 'POST glass-data/brand-delete/'
  | 'DELETE glass-data/brand-delete-all/';

export function useBrands(
  query: ListView['query'] & BrandFilters,
): QueryLike<Reply<typeof BRAND_LIST>> {
  return useListQuery(BRAND_LIST, { query });
}

export function useBrandChange<Name extends BrandChange>(
  name: Name,
  isSilent = false,
): ApiMutation<Name> {
  return useApiMutation(name, { invalidates: [BRAND_LIST, 'GET auth/country-list/'], isSilent });
}

export function useBrandFileCheck(): ApiMutation<'POST glass-data/brand-upload/'> {
  return useApiMutation('POST glass-data/brand-upload/', { isSilent: true });
}
