import { atcClassOf, LEVELS, valueAt, type Level, type Sector } from '../../codes/codes';
import type { ByLevel } from '../../rows/row';
import type { RowContext } from './rowContext';

const BITS: Record<Level, number> = { T: 1, C: 2, H: 4 };

/** Every set of levels by its bits, so that half a million rows share eight arrays. */
const LEVEL_SETS: (readonly Level[])[] = Array.from({ length: 8 }, (_, bits) =>
  LEVELS.filter((level) => bits & BITS[level]),
);

const TOTAL_TOLERANCE = 0.01 + 1e-9;

export interface Amounts {
  atc5: string;
  year: number;
  sector: Sector;
  amounts: ByLevel;
  /** The column that each level's amount came from. */
  columns: Record<Level, string>;
  isPackages: boolean;
}

export function atLevel(level: Level, amount: number | null): ByLevel {
  const amounts: ByLevel = { T: null, C: null, H: null };
  amounts[level] = amount;
  return amounts;
}

export function repeatsParts({ T, C, H }: ByLevel): boolean {
  return T !== null && Math.abs(T - (C ?? 0) - (H ?? 0)) <= TOTAL_TOLERANCE;
}

/** The levels of a row that make a record. Reports each amount that is dropped or unusual. */
export function countedLevels({ line, isAvailable }: RowContext, row: Amounts): readonly Level[] {
  const { year, sector, amounts, columns } = row;
  const atcClass = atcClassOf(row.atc5);
  let bits = 0;
  for (const level of LEVELS) {
    const value = valueAt(amounts, level);
    if (!value) continue;
    if (atcClass === null || isAvailable(atcClass, sector, level, year))
      bits |= valueAt(BITS, level);
    else line.report('not_available', columns[level], { value, year, atcClass, sector, level });
  }

  if (amounts.T && bits & BITS.T && bits !== BITS.T && repeatsParts(amounts)) {
    bits -= BITS.T;
    line.report('total_redundant', columns.T, { value: amounts.T, year });
  }

  const levels = LEVEL_SETS[bits] ?? [];
  for (const level of levels) {
    const value = valueAt(amounts, level) ?? 0;
    if (value < 0) line.report('packages_negative', columns[level], { value, year });
    if (row.isPackages && !Number.isInteger(value)) {
      line.report('packages_fractional', columns[level], { value, year });
    }
  }
  return levels;
}
