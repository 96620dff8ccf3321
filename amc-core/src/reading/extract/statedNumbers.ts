import type { LineReader } from '../cells/LineReader';

// A spreadsheet program saves CSV with about ten digits.
const TOLERANCE = 1e-6;

/** A result that is only compared. An extract never groups digits, so a comma is a decimal mark. */
export function statedNumber(line: LineReader, column: string): number | null {
  const value = Number(line.peek(column).replace(',', '.') || NaN);
  return Number.isFinite(value) ? value : null;
}

export function isAlike(a: number | null, b: number | null): boolean {
  if (a === null || b === null) return a === b;
  return Math.abs(a - b) <= TOLERANCE * Math.max(Math.abs(a), Math.abs(b), TOLERANCE);
}

export const NONE = '–';

/** With digits enough to tell apart two numbers that are not alike. */
export function shownNumber(value: number | null): string | number {
  return value === null ? NONE : Number(value.toPrecision(7));
}
