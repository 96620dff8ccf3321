import { Readable } from 'node:stream';
import { guardFormulas } from '@amc-portal/shared-sdk/contract';
import Papa from 'papaparse';
import { CSV_TYPE } from './download';
import type { Download } from './download';

export type CsvCell = string | number | boolean | null | undefined;

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\uFEFF';
const LOOKS_LIKE_THOUSANDS = /^-?[1-9]\d{0,2}\.\d{3}$/;

/** Text cannot run as a formula. 1.408 could be read as 1408, but 1.4080 cannot. */
function toField(cell: CsvCell): CsvCell {
  if (typeof cell === 'string') return guardFormulas(cell);
  return LOOKS_LIKE_THOUSANDS.test(String(cell)) ? `${cell}0` : cell;
}

/** In quotes, an apostrophe is not taken for a quote itself. */
export function isGuarded(field: unknown): boolean {
  return typeof field === 'string' && field.startsWith("'");
}

function toLines(rows: CsvCell[][]): string {
  const fields = rows.map((cells) => cells.map(toField));
  return `${Papa.unparse(fields, { quotes: isGuarded })}\r\n`;
}

/** Streams the batches as they come. */
export function csvDownload(
  fileName: string,
  header: readonly string[],
  batches: Iterable<CsvCell[][]> | AsyncIterable<CsvCell[][]>,
): Download {
  async function* lines(): AsyncGenerator<string> {
    yield BYTE_ORDER_MARK + toLines([[...header]]);
    for await (const rows of batches) if (rows.length > 0) yield toLines(rows);
  }
  return {
    fileName,
    contentType: CSV_TYPE,
    content: Readable.from(lines(), { objectMode: false }),
  };
}
