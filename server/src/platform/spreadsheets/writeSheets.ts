import type { Cell, Sheet } from '@amc-portal/amc-core';
import { guardFormulas } from '@amc-portal/shared-sdk/contract';
import { utils, write, type CellObject, type RowInfo, type WorkSheet } from '@e965/xlsx';
import Papa from 'papaparse';
import { isGuarded } from '../http/csv';
import { CSV_TYPE } from '../http/download';
import { XLSX_TYPE } from '../http/xlsx';
import { SEPARATORS } from './readCsv';
import { ERROR_TEXTS } from './readBinaryWorkbook';

interface WrittenFile {
  extension: 'csv' | 'xlsx';
  contentType: string;
  bytes: Uint8Array;
}

const MAX_TEXT_LENGTH = 32_767;
const MAX_NAME_LENGTH = 31;
const NOT_AVAILABLE = 42;
const ERROR_CODES = new Map(
  Object.entries(ERROR_TEXTS).map(([code, text]) => [text, Number(code)]),
);

/** All CSV cells are text here, so a negative number must be told from a formula. */
const NEGATIVE_NUMBER = /^\s*-[\d.,]+\s*$/;

function toField(cell: Cell): string {
  const text = typeof cell === 'object' && cell !== null ? cell.error : String(cell ?? '');
  return NEGATIVE_NUMBER.test(text) ? text : guardFormulas(text);
}

/** The separator stays, since it bears on how `1.125` is read. */
function writeCsv({ rows }: Sheet, delimiter: string): Uint8Array {
  const lines = Array.from(rows, (cells = []) => cells.map(toField));
  const declared = SEPARATORS.includes(delimiter) ? '' : `sep=${delimiter}\r\n`;
  const text = Papa.unparse(lines, { delimiter, quotes: isGuarded });
  return Buffer.from(`\uFEFF${declared}${text}\r\n`);
}

function toCellObject(cell: Cell): CellObject | undefined {
  if (cell === null || cell === undefined || cell === '') return undefined;
  if (typeof cell === 'number') return { t: 'n', v: cell };
  if (typeof cell === 'boolean') return { t: 'b', v: cell };
  if (typeof cell === 'string') return { t: 's', v: cell.slice(0, MAX_TEXT_LENGTH) };
  return { t: 'e', v: ERROR_CODES.get(cell.error) ?? NOT_AVAILABLE };
}

function toWorksheet({ rows, hiddenRows = new Set(), merges = [] }: Sheet): WorkSheet {
  const widths: number[] = [];
  const noCells: CellObject[] = [];
  const data = Array.from(
    rows,
    (cells) =>
      cells?.map((cell, position) => {
        const length = typeof cell === 'string' ? cell.length : 0;
        widths[position] = Math.max(widths[position] ?? 10, Math.min(length + 2, 60));
        return toCellObject(cell);
      }) ?? noCells,
  );
  const rowSettings: RowInfo[] = [];
  for (const index of hiddenRows) rowSettings[index] = { hidden: true };
  const end = { r: Math.max(rows.length - 1, 0), c: Math.max(widths.length - 1, 0) };
  return {
    '!data': data as CellObject[][],
    '!ref': utils.encode_range({ r: 0, c: 0 }, end),
    '!cols': widths.map((wch) => ({ wch })),
    '!rows': rowSettings,
    '!merges': merges.map(({ top, left, bottom, right }) => ({
      s: { r: top, c: left },
      e: { r: bottom, c: right },
    })),
  };
}

function writeWorkbook(sheets: readonly Sheet[]): Uint8Array {
  const workbook = utils.book_new();
  for (const sheet of sheets) {
    // An ods file allows names that xlsx does not.
    const name = sheet.name
      ?.slice(0, MAX_NAME_LENGTH)
      .replace(/[\\/?*[\]:]|^'|'$|(?<=^history)$/gi, '_');
    const isFree = name && !workbook.SheetNames.includes(name);
    utils.book_append_sheet(workbook, toWorksheet(sheet), isFree ? name : undefined);
  }
  workbook.Workbook = { Sheets: sheets.map(({ isHidden }) => ({ Hidden: isHidden ? 1 : 0 })) };
  return write(workbook, {
    type: 'buffer',
    bookType: 'xlsx',
    bookSST: true,
    compression: true,
  }) as Buffer;
}

/** Writes what `readSheets` gave so that it reads the same again, and nothing in it can run. */
export function writeSheets(sheets: readonly Sheet[]): WrittenFile {
  const [first] = sheets;
  return first?.separator === undefined
    ? { extension: 'xlsx', contentType: XLSX_TYPE, bytes: writeWorkbook(sheets) }
    : { extension: 'csv', contentType: CSV_TYPE, bytes: writeCsv(first, first.separator) };
}
