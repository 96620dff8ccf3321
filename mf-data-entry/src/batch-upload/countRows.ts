import type { UploadResult } from '@amc-portal/shared-sdk/contract';

/** The stored rows of the file's years that the upload would keep, or remove. */
export function countRows(
  result: UploadResult | undefined,
  fate: 'rows_kept' | 'rows_removed',
): number {
  return result?.totals.reduce((sum, total) => sum + total[fate], 0) ?? 0;
}
