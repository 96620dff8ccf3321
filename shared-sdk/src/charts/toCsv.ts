type Cell = string | number | null | undefined;

const BYTE_ORDER_MARK = '\uFEFF';
const FORMULA_START = /^\s*[=+\-@]|^[\t\r]/;

function writeCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = FORMULA_START.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV that a spreadsheet opens as UTF-8, and in which no text runs as a formula. */
export function toCsv(lines: Cell[][]): string {
  return BYTE_ORDER_MARK + lines.map((line) => `${line.map(writeCell).join(',')}\r\n`).join('');
}
