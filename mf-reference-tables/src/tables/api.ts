import type { ReferenceTables } from '@amc-portal/amc-core';
import { useApiQuery, useCan } from '@amc-portal/shared-sdk';
import type { Reply } from '@amc-portal/shared-sdk/contract';
import type { PermissionAction } from '@amc-portal/shared-sdk/permissions';
import { TABLE_CALLS, type AnyTable } from '@amc-portal/shared-sdk/table-calls';
import { useListQuery, type ListView, type QueryLike } from '@amc-portal/shared-sdk/ui';

export function useRecords(
  table: AnyTable,
  view: ListView<'country'>,
): QueryLike<Reply<'GET data-upload/atc-data-list/'>> {
  return useListQuery(TABLE_CALLS[table].calls.list, { query: { ...view.query, ...view.filters } });
}

export function useReferenceTables(enabled = true): QueryLike<ReferenceTables> {
  return useApiQuery(
    'GET data-upload/reference-tables/',
    {},
    { enabled, select: ({ data }) => data.tables as unknown as ReferenceTables },
  );
}

export function useProvinceNames(country: string | undefined): string[] {
  const query = { country, page_size: 500 };
  const provinces = useApiQuery(
    'GET auth/province-list/',
    { query },
    { enabled: Boolean(country) },
  );
  return provinces.data?.results.map(({ name }) => name) ?? [];
}

/** Every table but the population is shared by all countries. */
export function useMay(table: AnyTable): (action: PermissionAction) => boolean {
  const can = useCan();
  return (action) =>
    can(`${action}_${TABLE_CALLS[table].area}`) && (table === 'population' || can('all_countries'));
}
