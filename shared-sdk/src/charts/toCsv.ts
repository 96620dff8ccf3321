import { guardFormulas } from '../contract/formulaGuard';

type Cell = string | number | null | undefined;

const BYTE_ORDER_MARK = '\uFEFF';

function writeCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = guardFormulas(cell);
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV that a spreadsheet opens as UTF-8, and in which no text runs as a formula. */
export function toCsv(lines: Cell[][]): string {
  return BYTE_ORDER_MARK + lines.map((line) => `${line.map(writeCell).join(',')}\r\n`).join('');
}
