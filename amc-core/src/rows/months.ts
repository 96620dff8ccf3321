/** Months of one year, from 1 to 12. */
export interface MonthSpan {
  first: number;
  last: number;
}

/** A set of months of one year, with a bit for each. January is the lowest. */
export type Months = number;

export const WHOLE_YEAR: Months = 0xfff;

// The method counts 365 days in leap years too.
const DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
export const DAYS_PER_YEAR = 365;

export function monthsIn({ first, last }: MonthSpan): Months {
  return (1 << last) - (1 << (first - 1));
}

export function listMonths(months: Months): number[] {
  return DAYS.map((_, index) => index + 1).filter((month) => months & (1 << (month - 1)));
}

// A table, since each DID asks. Each month doubles it: the sets without the month, then those with it.
const DAYS_IN = DAYS.reduce((sets, days) => [...sets, ...sets.map((sum) => sum + days)], [0]);

export function daysIn(months: Months): number {
  return DAYS_IN[months & WHOLE_YEAR] ?? 0;
}

export function spanOf(months: Months): MonthSpan {
  return { first: 32 - Math.clz32(months & -months), last: 32 - Math.clz32(months) };
}

/** `2023-01`. Such texts sort by time. */
export function monthText(year: number, month: number): string {
  return `${year}-${String(month).padStart(2, '0')}`;
}

/** An unbroken run of months as `2023`, `2023-Q1`, `2023-01`, or `2023-01/2023-02`. */
export function periodText(year: number, months: Months): string {
  const { first, last } = spanOf(months);
  if (first === last) return monthText(year, first);
  if (months === WHOLE_YEAR) return String(year);
  return last - first === 2 && last % 3 === 0
    ? `${year}-Q${last / 3}`
    : `${monthText(year, first)}/${monthText(year, last)}`;
}

/** The months of each year in `2022-07/2023-06` or `2023-03`. */
export function monthsOfRange(range: string): Map<number, Months> {
  const [firstYear, lastYear] = [Number(range.slice(0, 4)), Number(range.slice(-7, -3))];
  const years = new Map<number, Months>();
  for (let year = firstYear; year <= lastYear; year++) {
    const first = year === firstYear ? Number(range.slice(5, 7)) : 1;
    years.set(year, monthsIn({ first, last: year === lastYear ? Number(range.slice(-2)) : 12 }));
  }
  return years;
}
