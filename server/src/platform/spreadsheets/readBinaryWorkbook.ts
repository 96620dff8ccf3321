import type { Cell, Sheet } from '@amc-portal/amc-core';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { read, type CellObject, type WorkBook } from '@e965/xlsx';
import { UnreadableFile } from './errors';
import { createNumberReader, type NumberReader } from './numberCell';
import { Extent, SheetBuilder } from './SheetBuilder';
import { textCell } from './textCell';

export const ERROR_TEXTS: Record<number, string> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
  42: '#N/A',
};

const SHOWN_DATE = /\d\/\d+\/\d|\d:\d|\d-[a-z]{3}|[a-z]{3}-\d/i;

function toCell(
  { t: type, v: value, w: shown, z: format }: CellObject,
  readNumber: NumberReader,
): Cell {
  if (type === 'e') return { error: ERROR_TEXTS[Number(value)] ?? '#ERROR!' };
  if (type === 'z' || value === undefined) return null;
  if (typeof value === 'string') return textCell(value);
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  if (typeof value === 'boolean') return value;
  if (typeof format === 'string') return readNumber(value, format);
  return readNumber(value, shown && SHOWN_DATE.test(shown) ? 'yyyy-mm-dd' : undefined);
}

function parse(bytes: Buffer): WorkBook {
  try {
    // Only its text shows that a cell has a built-in East Asian date format.
    const cellOptions = { cellNF: true, cellText: true, cellHTML: false, cellFormula: false };
    return read(bytes, { type: 'buffer', dense: true, ...cellOptions });
  } catch (error) {
    throw new UnreadableFile(/password|encrypt/i.test(String(error)) ? 'encrypted' : 'cut_off');
  }
}

/** The sheets of an xls or xlsb file. */
export function readBinaryWorkbook(bytes: Buffer): Sheet[] {
  const workbook = parse(bytes);
  const readNumber = createNumberReader(workbook.Workbook?.WBProps?.date1904);
  const extent = new Extent();
  return workbook.SheetNames.map((name, tab) => {
    const worksheet = workbook.Sheets[name];
    // SheetJS leaves out a sheet that it cannot parse, and says nothing.
    if (!worksheet) throw new UnreadableFile('cut_off');
    const sheet = new SheetBuilder(name, extent);
    const source: ((CellObject | undefined)[] | undefined)[] = worksheet['!data'] ?? [];
    source.forEach((objects = [], row) => {
      const isSparse = objects.length > LIMITS.fileColumns;
      for (const column of isSparse ? Object.keys(objects).map(Number) : objects.keys()) {
        const object = objects[column];
        if (object) sheet.set(row, column, toCell(object, readNumber));
      }
      source[row] = undefined;
    });
    worksheet['!rows']?.forEach(({ hidden }, row) => hidden && sheet.hide(row));
    for (const { s: start, e: end } of worksheet['!merges'] ?? []) {
      sheet.merge(start.r, start.c, end.r - start.r + 1, end.c - start.c + 1);
    }
    sheet.isHidden = Boolean(workbook.Workbook?.Sheets?.[tab]?.Hidden);
    return sheet.build();
  });
}
