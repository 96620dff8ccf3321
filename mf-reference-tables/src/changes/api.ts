import { api, toast, toastFailure, useRefresh, type ApiFailure } from '@amc-portal/shared-sdk';
import type { ChangeReport, LineFields, TableRecord } from '@amc-portal/shared-sdk/contract';
import { TABLE_CALLS, type AnyTable } from '@amc-portal/shared-sdk/table-calls';
import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useId } from 'react';

export type Report = ChangeReport & { index_year?: number; replaced_index_year?: number };

/** One call, which the same values first preview and then apply. */
export type Change = (dry_run: boolean) => Promise<{ message: string; data: Report }>;

export function saving(table: AnyTable, fields: LineFields, record?: TableRecord): Change {
  const { create, update } = TABLE_CALLS[table].calls;
  return async (dry_run) => {
    const body = { ...fields, dry_run };
    const { message, report } = await (record
      ? api(update, { params: { id: record.id }, body: { ...body, version: record.version } })
      : api(create, { body }));
    return { message, data: report };
  };
}

export function deleting(table: AnyTable, ids: number[]): Change {
  return (dry_run) => api(TABLE_CALLS[table].calls.delete, { body: { ids, dry_run } });
}

export function deletingAll(
  table: AnyTable,
  filters: { search?: string; country?: string },
): Change {
  return (dry_run) => api(TABLE_CALLS[table].calls.deleteAll, { query: { ...filters, dry_run } });
}

export function importing(
  table: AnyTable | 'workbook',
  file: File,
  decimal_mark?: '.' | ',',
): Change {
  if (table === 'workbook') {
    return (dry_run) =>
      api('POST data-upload/workbook-upload/', { form: { workbook_file: file, dry_run } });
  }
  const { calls, fileField } = TABLE_CALLS[table];
  return (dry_run) => api(calls.upload, { form: { [fileField]: file, decimal_mark, dry_run } });
}

/** A dry run, made anew for each `attempt`. Nothing of it is kept. */
export function usePreview(
  change: Change | undefined,
  attempt = 0,
): UseQueryResult<Report, ApiFailure> {
  const mount = useId();
  return useQuery({
    queryKey: ['table-change', mount, attempt],
    queryFn: async () => (await (change as Change)(true)).data,
    enabled: change !== undefined,
    staleTime: 'static',
    gcTime: 0,
    meta: { isSilent: true },
  });
}

/** Any figure may move with a table. */
export function useApply(): (change: Change) => Promise<unknown> {
  const refresh = useRefresh('reference');
  return useMutation({
    mutationFn: (change: Change) => change(false),
    onSuccess: ({ message }) => {
      toast.success(message);
      refresh.afterSuccess();
    },
    onError: (error) => {
      toastFailure(error);
      refresh.afterFailure(error);
    },
  }).mutateAsync;
}
