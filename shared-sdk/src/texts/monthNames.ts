import { sdkText } from './sdkTexts';

const MONTHS_PER_YEAR = 12;
const MONTH_RANGE = /^(\d{4})-(0[1-9]|1[0-2])(?:\/(\d{4})-(0[1-9]|1[0-2]))?$/;
const QUARTER = /^(\d{4})-Q([1-4])$/;

export interface MonthNames {
  /** Months from 1 to 12, as "January to March and August 2023". All twelve are the year. */
  months: (months: readonly number[], year?: number) => string;
  /** The same for `2023`, `2023-Q1`, `2023-03` or `2023-01/2023-09`. Other text stays as it is. */
  period: (text: string | null | undefined) => string;
}

function unbrokenRuns(months: readonly number[]): [first: number, last: number][] {
  const runs: [number, number][] = [];
  for (const month of [...new Set(months)].sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.[1] === month - 1) run[1] = month;
    else runs.push([month, month]);
  }
  return runs;
}

export function createMonthNames(language: string, noValue: string): MonthNames {
  const options = { month: 'long', calendar: 'gregory', timeZone: 'UTC' } as const;
  const alone = new Intl.DateTimeFormat(language, options);
  const withYear = new Intl.DateTimeFormat(language, { ...options, year: 'numeric' });
  const list = new Intl.ListFormat(language, { type: 'conjunction' });

  const name = (month: number, year?: number): string =>
    (year === undefined ? alone : withYear).format(Date.UTC(year ?? 2001, month - 1));
  const range = (first: string, last: string): string =>
    sdkText('months.range', { first, last, lng: language });

  function span(first: number, last: number, year?: number): string {
    if (last - first + 1 === MONTHS_PER_YEAR) {
      return year === undefined ? sdkText('months.wholeYear', { lng: language }) : String(year);
    }
    return first === last ? name(last, year) : range(name(first), name(last, year));
  }

  return {
    months: (months, year) =>
      list.format(
        unbrokenRuns(months).map(([first, last], index, runs) =>
          span(first, last, index === runs.length - 1 ? year : undefined),
        ),
      ) || noValue,
    period: (text) => {
      if (!text) return noValue;
      const [, quarterYear, quarter] = QUARTER.exec(text) ?? [];
      if (quarter) return span(Number(quarter) * 3 - 2, Number(quarter) * 3, Number(quarterYear));
      const [, year, first, lastYear = year, last = first] = MONTH_RANGE.exec(text) ?? [];
      if (!year) return text;
      return year === lastYear
        ? span(Number(first), Number(last), Number(year))
        : range(name(Number(first), Number(year)), name(Number(last), Number(lastYear)));
    },
  };
}
