import { csvDownload } from './csv';
import type { Download } from './download';
import { xlsxDownload } from './xlsx';

/** A table as `<name>.csv` or `<name>.xlsx`, streamed. */
export function tableDownload(
  format: 'csv' | 'xlsx',
  ...[name, header, batches]: Parameters<typeof csvDownload>
): Download {
  return (format === 'csv' ? csvDownload : xlsxDownload)(`${name}.${format}`, header, batches);
}
