import { Readable } from 'node:stream';
import Papa from 'papaparse';
import { CSV_TYPE } from './download';
import type { Download } from './download';

export type CsvCell = string | number | boolean | null | undefined;

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\uFEFF';
const FORMULA_START = /^'*[=+\-@\t\r]/;

/** Text that a spreadsheet would run gets a leading apostrophe. Numbers stay numbers. */
function toLines(rows: CsvCell[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA_START })}\r\n`;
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
