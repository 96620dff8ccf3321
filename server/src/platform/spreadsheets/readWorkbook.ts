import { isBlankCell, type Cell, type Sheet } from '@amc-portal/amc-core';
import { read, SSF, type CellObject, type Range, type WorkBook } from '@e965/xlsx';
import { UnreadableFile } from './errors';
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

const formats = SSF as {
  is_date: (format: string) => boolean;
  format: (format: string, value: number, options: { date1904?: boolean }) => string;
};

type NumberReader = (value: number, format: string) => Cell;

/** A date becomes text, so that it cannot pass for a number; an id keeps its leading zeros. */
function createNumberReader(date1904: boolean | undefined): NumberReader {
  const dateFormats = new Map<string, boolean>();
  return (value, format) => {
    if (!dateFormats.has(format)) dateFormats.set(format, formats.is_date(format));
    if (dateFormats.get(format)) {
      const shown = /^y+$/i.test(format) ? 'yyyy' : 'yyyy-mm-dd';
      return formats.format(shown, value, { date1904 }) || { error: '########' };
    }
    const isPadded = format.startsWith('00') && /^0+$/.test(format);
    return isPadded && Number.isSafeInteger(value) && value >= 0
      ? String(value).padStart(format.length, '0')
      : value;
  };
}

function toCell(
  { t: type, v: value, f: formula, z: format }: CellObject,
  readNumber: NumberReader,
): Cell {
  if (type === 'e') return { error: ERROR_TEXTS[Number(value)] ?? '#ERROR!' };
  if (type === 'z' || value === undefined) return formula ? { error: `=${formula}` } : null;
  if (typeof value === 'string') return textCell(value);
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  if (typeof value === 'boolean' || typeof format !== 'string' || format === 'General')
    return value;
  return readNumber(value, format);
}

/** Words merged down over several lines hold for each. A number is not copied: it would add up. */
function fillMergedWords(rows: (Cell[] | undefined)[], merges: readonly Range[]): void {
  for (const { s: start, e: end } of merges) {
    const cell = rows[start.r]?.[start.c];
    if (typeof cell !== 'string' || !/^\s*\p{L}/u.test(cell)) continue;
    for (let index = start.r + 1; index <= end.r && index < rows.length; index += 1) {
      const row = rows[index];
      if (row) row[start.c] = cell;
    }
  }
}

function parse(bytes: Buffer): WorkBook {
  try {
    // Without stubs, a formula that has no saved result would vanish like a blank.
    // An ods file gets none: it repeats one empty cell over a billion places.
    const isOds = bytes.lastIndexOf('xl/workbook') < 0 && bytes.includes('content.xml');
    const cellOptions = { sheetStubs: !isOds, cellNF: true, cellText: false, cellHTML: false };
    return read(bytes, { type: 'buffer', dense: true, ...cellOptions });
  } catch (error) {
    throw new UnreadableFile(/password|encrypt/i.test(String(error)) ? 'encrypted' : 'cut_off');
  }
}

export function readWorkbook(bytes: Buffer): Sheet[] {
  const workbook = parse(bytes);
  const readNumber = createNumberReader(workbook.Workbook?.WBProps?.date1904);
  return workbook.SheetNames.map((name) => {
    const worksheet = workbook.Sheets[name];
    // SheetJS leaves out a sheet that it cannot parse, and says nothing.
    if (!worksheet) throw new UnreadableFile('cut_off');
    const source: (CellObject[] | undefined)[] = worksheet['!data'] ?? [];
    const rows: (Cell[] | undefined)[] = [];
    // Goes by the cells that exist, since a sheet may claim a range of billions.
    source.forEach((objects, index) => {
      const cells = objects?.map((object) => object && toCell(object, readNumber));
      if (cells && !cells.every(isBlankCell)) rows[index] = cells;
      source[index] = undefined;
    });
    fillMergedWords(rows, worksheet['!merges'] ?? []);
    return { name: name.replaceAll('\0', ''), rows };
  });
}
