import type { Cell, ErrorCell } from '@amc-portal/amc-core';
import { UnreadableFile } from '../errors';
import { isYearFormat, type NumberReader } from '../numberCell';
import { ERROR_TEXTS } from '../readBinaryWorkbook';

/** What the sheets of a workbook share. */
export interface Book {
  strings: readonly Cell[];
  formats: readonly (string | undefined)[];
  readNumber: NumberReader;
  readText: (text: string) => Cell;
  hasStandIns: boolean;
}

/** A cell as the file has it. What it lacks is undefined. */
export interface SavedCell {
  type: string;
  style: number;
  value: string | number | undefined;
  formula: string | undefined;
  inlineText: string | undefined;
}

const ERROR_LITERAL = /#(?:REF!|DIV\/0!|VALUE!|NAME\?|NUM!|NULL!|N\/A)/;
const MAY_CATCH_ERRORS = /IF|IS[A-Z]+\(|COUNT|AGGREGATE|CHOOSE|SWITCH|"/;
const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const KNOWN_ERRORS = Object.values(ERROR_TEXTS);

/** For a formula whose saved result, if it has one, is not its own. */
function faultOf({ type, value, formula = '' }: SavedCell, hasStandIns: boolean): ErrorCell | null {
  const isEmpty = value === undefined || (typeof value === 'string' && value.trim() === '');
  const isZero = !isEmpty && Number(value) === 0;
  const isEmptyText = type === 'str' && value !== undefined && !hasStandIns;
  if ((isEmpty && !isEmptyText) || (isZero && hasStandIns)) return { error: `=${formula || '…'}` };
  const error = isZero && !MAY_CATCH_ERRORS.test(formula) && ERROR_LITERAL.exec(formula)?.[0];
  return error ? { error } : null;
}

function toNumber(value: string | number): number {
  if (typeof value === 'number') return value;
  const number = DECIMAL.test(value) ? Number(value) : NaN;
  return Number.isFinite(number) ? number : NaN;
}

function isoDateCell(text: string, format = ''): Cell {
  if (/^\d{4}-\d\d-\d\d/.test(text)) return text.slice(0, isYearFormat(format) ? 4 : 10);
  return /^T?\d\d:\d\d|^PT/.test(text) ? text : { error: '#VALUE!' };
}

export function toCell(saved: SavedCell, book: Book): Cell {
  const { type, value = '', inlineText } = saved;
  if (inlineText !== undefined && (type === 'inlineStr' || value === '')) {
    return book.readText(inlineText);
  }
  const fault = saved.formula === undefined ? null : faultOf(saved, book.hasStandIns);
  if (fault) return fault;
  const bare = typeof value === 'number' ? value : value.trim();
  if (bare === '' && type !== 'e') return null;
  switch (type) {
    case 's': {
      const cell = book.strings[toNumber(bare)];
      if (cell === undefined) throw new UnreadableFile('cut_off');
      return cell;
    }
    case 'n':
      return book.readNumber(toNumber(bare), book.formats[saved.style]);
    case 'b':
      return /^(?:1|true)$/i.test(`${bare}`);
    case 'd':
      return isoDateCell(`${bare}`, book.formats[saved.style]);
    case 'e':
      return { error: KNOWN_ERRORS.find((error) => error === bare) ?? '#ERROR!' };
    default:
      return book.readText(`${value}`);
  }
}
