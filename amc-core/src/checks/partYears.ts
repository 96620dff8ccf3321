import { LEVELS, type Level, type Sector } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import { createFinding, type Finding } from '../findings/finding';
import { listMonths, monthsOf, sourceNameOf, sourceOf, WHOLE_YEAR } from '../rows/period';
import type { SourceRow } from '../rows/row';

/** A source and stratum whose rows leave some months of a year out. */
export interface PartYear {
  year: number;
  source: string | null;
  sector: Sector;
  level: Level;
  missingMonths: number[];
}

/** A row that holds only zeros counts at no level, yet it stands in the strata of those zeros. */
export function levelsHeld(row: SourceRow): readonly Level[] {
  if (row.levels.length > 0) return row.levels;
  const amounts = row.kind === 'product' ? row.packages : row.reportedDdd;
  return LEVELS.filter((level) => amounts[level] !== null);
}

export interface MonthTally {
  add(row: SourceRow): void;
  partYears(): PartYear[];
}

/** A row for a whole year completes no other product's months, so it is left aside. */
export function createMonthTally(): MonthTally {
  const groups = new Map<string, Omit<PartYear, 'missingMonths'> & { months: number }>();
  return {
    add(row) {
      const months = monthsOf(row);
      if (months === WHOLE_YEAR) return;
      const { year, sector } = row;
      for (const level of levelsHeld(row)) {
        getOrCreate(groups, `${year}|${sector}|${level}|${sourceOf(row)}`, () => ({
          year,
          source: sourceNameOf(row) || null,
          sector,
          level,
          months,
        })).months |= months;
      }
    },
    partYears: () =>
      [...groups.values()]
        .filter(({ months }) => months !== WHOLE_YEAR)
        .map(({ months, ...group }) => ({ ...group, missingMonths: listMonths(~months) })),
  };
}

export function partYearsOf(rows: Iterable<SourceRow>): PartYear[] {
  const tally = createMonthTally();
  for (const row of rows) tally.add(row);
  return tally.partYears();
}

/** `rows` are all that the year would hold, stored and new. */
export function checkPartYears(rows: Iterable<SourceRow>): Finding[] {
  return partYearsOf(rows).map(({ source, missingMonths, ...stratum }) => {
    const params = { ...stratum, months: missingMonths.join(', '), ...(source && { source }) };
    return createFinding('part_year', {}, params, source ? 'source' : undefined);
  });
}
