import {
  countNamedHeaders,
  findHeaderRow,
  HEADER_SEARCH_ROWS,
  isBlankCell,
  type Cell,
  type Sheet,
} from '@amc-portal/amc-core';
import { LIMITS, unguardFormulas } from '@amc-portal/shared-sdk/contract';
import Papa from 'papaparse';
import { reportProgress } from '../progress/reportProgress';
import { FileTooLarge, UnreadableFile } from './errors';
import { Extent } from './SheetBuilder';
import { createTextReader, textCell } from './textCell';

export const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*\n/i;
const SAMPLE_LENGTH = 256 * 1024;
const FEW_HEADERS = 3;

/**
 * The separator that brings out the most of our headers, or else of headers in plain words, or else
 * the most lines of one width.
 */
function chooseSeparator(text: string, knownHeaders: readonly string[]): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const scores = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n' });
    const rows = data.filter((cells) => cells.length > 1).slice(0, HEADER_SEARCH_ROWS);
    const headers = findHeaderRow(rows, knownHeaders)?.names.size ?? 0;
    const named =
      headers > FEW_HEADERS ? headers : Math.max(headers, ...rows.map(countNamedHeaders));
    const widths = data
      .map((cells) => cells.length)
      .filter((one) => one > 1)
      .sort((a, b) => a - b);
    const width = widths[widths.length >> 1] ?? 0;
    return { delimiter, named, evenLines: widths.filter((one) => one === width).length, width };
  });
  scores.sort((a, b) => b.named - a.named || b.evenLines - a.evenLines || b.width - a.width);
  return scores[0]?.delimiter ?? ',';
}

/** Undoes the two ways in which exports keep text from being run: `="001"` and `'=text`. */
function unguard(text: string): string {
  if (text.startsWith('="') && text.endsWith('"')) return text.slice(2, -1);
  return unguardFormulas(text);
}

function checkLines(text: string): void {
  const { fileLineLength: characters, fileLastRow } = LIMITS;
  for (let start = 0, row = 1; start < text.length; row += 1) {
    const end = text.indexOf('\n', start) + 1 || text.length + 1;
    if (end - start > characters + 1) {
      throw new UnreadableFile('endless_line', { row }, { characters });
    }
    if (row > fileLastRow) throw new FileTooLarge('rows');
    start = end;
  }
}

export function readCsv(text: string, knownHeaders: readonly string[]): Sheet {
  // A spreadsheet program hides a sep= line, so it has no row number.
  const declared = SEPARATOR_LINE.exec(text);
  const body = text.slice(declared?.[0].length ?? 0).replace(/(?<!\n)\n+$/, '');
  checkLines(body);
  const separator = declared?.[1] ?? chooseSeparator(body, knownHeaders);
  const rows: (Cell[] | undefined)[] = [];
  let rowNumber = 0;
  let filledRows = 0;
  const extent = new Extent();

  // A field is a slice of the text, and would keep all of it in memory. Its copy does not.
  const readText = createTextReader((field) => textCell(unguard(Buffer.from(field).toString())));
  // Many fields repeat the one above, which is quicker to compare than to look up.
  let fieldsAbove: string[] = [];
  let cellsAbove: Cell[] = [];
  const toCell = (field: string, column: number): Cell => {
    if (field === '') return field;
    return field === fieldsAbove[column] ? cellsAbove[column] : readText(field);
  };

  Papa.parse<string[]>(body, {
    delimiter: separator,
    newline: '\n',
    fastMode: false,
    step: ({ data, errors }) => {
      rowNumber += 1;
      if (errors.length > 0) throw new UnreadableFile('unclosed_quote', { row: rowNumber });
      const last = data.findLastIndex((field) => !isBlankCell(field));
      if (last < 0) return;
      extent.include(rowNumber - 1, last);
      if (data.length > LIMITS.fileColumns) data.length = LIMITS.fileColumns;
      filledRows += 1;
      if (filledRows > LIMITS.fileRows + HEADER_SEARCH_ROWS) throw new FileTooLarge('rows');
      reportProgress('reading', filledRows);
      rows[rowNumber - 1] = cellsAbove = data.map(toCell);
      fieldsAbove = data;
    },
  });
  return { name: null, rows, separator };
}
