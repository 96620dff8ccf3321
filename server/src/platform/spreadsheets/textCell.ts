import type { Cell } from '@amc-portal/amc-core';

/** `#DIV/0!` and its kin in any language, a too narrow column, and LibreOffice's `Err:502`. */
const ERROR_TEXT = /^(?:#(?:[\p{L}¡¿][\p{L}/0_]+[!?]|N\/?[ADV]|Н\/Д|#{2,})|Err:\d{3})$/u;

/** Text as a cell: a spreadsheet error that was saved or pasted as text is still an error. */
export function textCell(text: string): Cell {
  const clean = text.includes('\0') ? text.replaceAll('\0', '') : text;
  const trimmed = clean.trim();
  const mayBeError = trimmed.startsWith('#') || trimmed.startsWith('Err:');
  return mayBeError && ERROR_TEXT.test(trimmed) ? { error: trimmed } : clean;
}

const MAX_REMEMBERED = 200_000;

/** Most texts repeat, and sharing their cells halves the memory that a large file takes. */
export function createTextReader(read: (text: string) => Cell): (text: string) => Cell {
  const cells = new Map<string, Cell>();
  return (text) => {
    let cell = cells.get(text);
    if (cell === undefined) {
      if (cells.size >= MAX_REMEMBERED) cells.clear();
      cells.set(text, (cell = read(text)));
    }
    return cell;
  };
}
