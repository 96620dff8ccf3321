import { Readable } from 'node:stream';
import Papa from 'papaparse';
import { CSV_TYPE } from './download';
import type { Download } from './download';

export type CsvCell = string | number | boolean | null | undefined;

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\uFEFF';
/** A negative decimal from `unambiguous` is no formula. */
const FORMULA_START = /^(?!-\d+\.\d{3}0$)'*[=+\-@\t\r]/;
const LOOKS_LIKE_THOUSANDS = /^-?[1-9]\d{0,2}\.\d{3}$/;

/** 1.408 could be read as 1408, but 1.4080 cannot. */
function unambiguous(cell: CsvCell): CsvCell {
  const isAmbiguous = typeof cell === 'number' && LOOKS_LIKE_THOUSANDS.test(String(cell));
  return isAmbiguous ? `${cell}0` : cell;
}

/** Text that a spreadsheet would run gets a leading apostrophe. Numbers stay numbers. */
function toLines(rows: CsvCell[][]): string {
  const fields = rows.map((cells) => cells.map(unambiguous));
  return `${Papa.unparse(fields, { escapeFormulae: FORMULA_START })}\r\n`;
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
