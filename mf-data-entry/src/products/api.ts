import type { ReferenceTables } from '@amc-portal/amc-core';
import { useApiQuery } from '@amc-portal/shared-sdk';
import type { QueryLike } from '@amc-portal/shared-sdk/ui';

export function useReferenceTables(): QueryLike<ReferenceTables> {
  return useApiQuery(
    'GET data-upload/reference-tables/',
    {},
    { select: ({ data }) => data.tables as unknown as ReferenceTables },
  );
}
