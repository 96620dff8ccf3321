import type { Question } from '../questions';
import type { Period } from './parsePeriod';

/** Puts a question about the current line, and gives its reply if there is one. */
export type Ask = (question: Question) => string | null;

export interface FiscalYear {
  /** The year in which it begins, or for `FY2023` the one in its name. */
  year: number;
  /** Whether both of its years are written. */
  isSpan: boolean;
}

const SPAN = /(?<![\d/.-])((?:19|20)\d\d) ?[/–-] ?(\d\d|\d{4})(?![/.-]?\d)/;
const SHORT_SPAN = /\bfy ?(\d\d) ?[/–-] ?(\d\d)(?!\d)/;
const SINGLE = /\bfy ?((?:20)?\d\d)(?![/–-]?\d)/;
const MONTHS = Array.from({ length: 12 }, (_, at) => String(at + 1));

/** Finds `2022/23`, `FY22-23` or `FY2023` in a plain text, and gives the rest of it. */
export function findFiscalYear(text: string): (FiscalYear & { rest: string }) | null {
  const match = SPAN.exec(text) ?? SHORT_SPAN.exec(text) ?? SINGLE.exec(text);
  if (!match) return null;
  const [whole, first = '', second] = match;
  const year = first.length === 2 ? 2000 + Number(first) : Number(first);
  if (second !== undefined && Number(second) !== (year + 1) % 10 ** second.length) return null;
  const rest = text
    .replace(whole, ' ')
    .replace(/\bfy\b/, ' ')
    .trim();
  return { year, isSpan: second !== undefined, rest };
}

/** The first month, if the periods follow each other across a new year: April to March gives 4. */
export function startOfRun(periods: readonly Period[], isOfLines: boolean): number | null {
  const parts = periods.filter(
    ({ year, week, first, last }) => year === null && !week && last - first < 11,
  );
  const months = parts.filter(({ first, last }) => first === last);
  const run = [
    ...new Map((months.length > 0 ? months : parts).map((one) => [one.first, one])).values(),
  ];
  const steps = run.slice(1).map(({ first }, at) => first - (run[at]?.last ?? 0));
  const [start = 0, end = 0] = [run[0]?.first, run.at(-1)?.first];
  const wrapsOnce = steps.filter((step) => step < 0).length === 1 && end < start;
  // A few lines may stand in such an order by chance, where columns do not.
  const isUnbroken = steps.every((step) => step === 1 || step === -11);
  const isTelling = isUnbroken || run.length >= (isOfLines ? 6 : 3);
  return wrapsOnce && isTelling ? start : null;
}

/**
 * The months with which a year must begin for each list to be in order, if January will not do.
 * February before January alone is a list with its newest month first.
 */
export function startsInOrder(lists: readonly (readonly number[])[]): number[] {
  const isInOrder = (start: number): boolean => {
    const rank = (month: number): number => (month - start + 12) % 12;
    return lists.every((list) =>
      list.every((month, at) => rank(month) >= rank(list[at - 1] ?? month)),
    );
  };
  const months = [...new Set(lists.flat())].sort((a, b) => a - b);
  const [first = 0, last = 0] = [months[0], months.at(-1)];
  return last - first < 2 || isInOrder(1) ? [] : months.filter(isInOrder);
}

function nameOf({ year, isSpan }: FiscalYear): string {
  return isSpan ? `${year}/${String(year + 1).slice(2)}` : `FY${year}`;
}

/** One total cannot be split, so it counts for the year that the user names. */
export function placeTotal(fiscal: FiscalYear, ask: Ask): Period | null {
  const { year, isSpan } = fiscal;
  const value = nameOf(fiscal);
  const choices = [...(isSpan ? [] : [year - 1]), year, year + 1].map(String);
  const reply = ask({
    key: `file:fiscal_total:${value}`,
    variant: 'fiscal_total',
    choices,
    params: { value },
  });
  return reply === null ? null : { year: Number(reply), first: 1, last: 12 };
}

/** The calendar months of a part of a fiscal year. `runStart` is what the file's order shows. */
export function placeInFiscalYear(
  period: Period,
  fiscal: FiscalYear,
  runStart: number | null,
  ask: Ask,
): Period | 'invalid' | null {
  const params = { value: nameOf(fiscal) };
  const start =
    runStart ??
    Number(ask({ key: 'fiscal_start', variant: 'fiscal_start', choices: MONTHS, params }));
  const years = [fiscal.year - 1, fiscal.year].map(String);
  const firstYear = fiscal.isSpan
    ? fiscal.year
    : Number(
        ask({
          key: `file:fiscal_year:${fiscal.year}`,
          variant: 'fiscal_year',
          choices: years,
          params,
        }),
      );
  const numbering =
    period.isNumbered && runStart === null
      ? ask({
          key: 'fiscal_numbers',
          variant: 'fiscal_numbers',
          choices: ['fiscal', 'calendar'],
          params,
        })
      : 'calendar';
  if (!start || !firstYear || !numbering) return null;
  const first = numbering === 'fiscal' ? ((period.first + start - 2) % 12) + 1 : period.first;
  const last = first + period.last - period.first;
  if (period.week || last > 12 || (first < start && last >= start)) return 'invalid';
  return { year: firstYear + Number(first < start), first, last };
}
