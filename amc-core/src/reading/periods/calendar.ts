import { groupBy } from '../../collections/groupBy';
import { cellText } from '../../sheets/cell';
import { textKey } from '../../sheets/textKey';
import type { LineReader } from '../cells/LineReader';
import { parseYear, toWesternDigits } from '../cells/parseNumber';
import { remembering } from '../cells/vocabularies';
import type { ConsumptionOptions } from '../consumption/options';
import type { Question } from '../questions';
import {
  findFiscalYear,
  placeInFiscalYear,
  placeTotal,
  startOfRun,
  startsInOrder,
  type Ask,
  type FiscalYear,
} from './fiscalYears';
import { calendarQuestion, farYears, isOfOtherCalendar } from './otherCalendars';
import {
  isNumbered,
  isPeriod,
  parsePeriod,
  type Period,
  type PeriodFormat,
  type PeriodReading,
} from './parsePeriod';
import { periodTokens, WEEK_WORD } from './periodWords';

export type CalendarOptions = Pick<ConsumptionOptions, 'year' | 'currentYear'>;

/** What a table shows of its years beyond the current line, and how to ask about them. */
export interface CalendarClues {
  titles: readonly string[];
  /** Of its columns or sheets, in their order. */
  periods: readonly Period[];
  yearHeader: string;
  /** The text of a row's YEAR cell. */
  yearAt(index: number): string;
  /** The text that says what a row is about. */
  subjectAt(index: number): string;
  answers: Readonly<Record<string, string>>;
  reply(field: string, question: Question): string | null;
  atEnd(check: () => void): void;
}

interface Placed {
  period: Period;
  year: number;
  isOfChosenYear?: boolean;
}

/** Null for a period of a plain calendar year. `unsettled` is asked about, or is a fault. */
type Placing = Placed | 'left_out' | 'unsettled' | null;

export interface Calendar {
  parse: (text: string) => PeriodReading;
  /** Places a period of the current line that lies in a fiscal year or in another calendar. */
  place(period: Period): Placing;
}

const OTHER_YEAR = /(?<!\d)(?:1[34]|25)\d\d(?!\d)|^(?:1[34]|25)\d\d(?=\d\d)/;

const plain = (text: string): string => toWesternDigits(textKey(text));
const isWhole = ({ first, last, week }: Period): boolean => last - first === 11 && !week;
/** Another calendar's year may carry its era, as in `1445 AH`. */
const yearOf = remembering((text: string): number | null => {
  const inEra = Number(/^\D*((?:1[34]|2[05])\d\d)[^\d/-]*$/.exec(plain(text))?.[1]);
  return parseYear(text) ?? (inEra < 1500 || inEra > 2060 ? inEra : null);
});
const fiscalYearOf = remembering((text: string): FiscalYear | null => {
  const found = findFiscalYear(plain(text));
  return found?.rest === '' ? found : null;
});

function parseAnyYear(text: string, format: PeriodFormat | null): PeriodReading {
  const period = parsePeriod(text, format);
  const [year] = (period === null && OTHER_YEAR.exec(plain(text))) || [];
  if (!year) return period;
  const inOurs = parsePeriod(plain(text).replace(OTHER_YEAR, '2000'), format);
  return isPeriod(inOurs) ? { ...inOurs, year: Number(year) } : inOurs;
}

export function createCalendar(
  line: LineReader,
  options: CalendarOptions,
  { column, position, format }: { column: string; position?: number; format: PeriodFormat | null },
): Calendar {
  const { calendarClues: clues, table } = line;
  const textAt = (index: number): string => cellText(table.sheet.rows[index]?.[position ?? -1]);
  const isByWeek = periodTokens(textKey(textAt(table.headerIndex))).some((word) =>
    WEEK_WORD.test(word),
  );
  const parse = (text: string): PeriodReading =>
    (isByWeek && parsePeriod(`week ${text}`)) || (clues ? parseAnyYear : parsePeriod)(text, format);
  if (!clues) return { parse, place: () => null };

  const { year: chosen, currentYear } = options;
  const ask: Ask = (question) => clues.reply(line.isFilled('YEAR') ? 'YEAR' : column, question);
  // In a title, 2011-12 may be a month.
  const titled = clues.titles
    .map((title) => findFiscalYear(plain(title)))
    .find((found) => found && found.year > 2011);
  const ofFirstYear = table.lines.filter(
    (index) => clues.yearAt(index) === clues.yearAt(table.lines[0] ?? 0),
  );
  const isOneYear = ofFirstYear.length === table.lines.length;
  const listed = [...new Set(ofFirstYear.map(textAt))].map(parse).filter(isPeriod);
  const runStart = startOfRun(listed.length > 0 ? listed : clues.periods, listed.length > 0);
  const undated = remembering((text: string): number[] => {
    const period = parse(text);
    return isPeriod(period) && period.year === null && !period.week && !isWhole(period)
      ? [period.first]
      : [];
  });
  const startsOf = (groups: Iterable<readonly number[]>): number[] =>
    startsInOrder([...groups].map((lines) => lines.flatMap((index) => undated(textAt(index)))));
  const mayWrap = runStart === null && listed.some(({ year }) => year === null);
  const ofFile = mayWrap ? startsOf([table.lines]) : [];
  const starts =
    mayWrap && ofFile.length === 0
      ? startsOf(groupBy(table.lines, (index) => clues.subjectAt(index)).values())
      : ofFile;
  const isHeadedFiscal = /\bfy\b|fiscal|financial/i.test(clues.yearHeader);
  const numbered = remembering(isNumbered);
  const hasQuarters = clues.periods.some(({ first, last }) => last - first === 2);
  const seen = new Map<string, { year: number; isWholeYear: boolean; row: number }>();

  clues.atEnd(() => {
    const far =
      chosen === undefined
        ? []
        : farYears(
            [...seen.values()].map(({ year }) => year),
            chosen,
          );
    for (const { year, isWholeYear, row } of seen.values())
      if (far.includes(year))
        clues.reply('YEAR', { ...calendarQuestion(year, isWholeYear, options), row });
  });

  function inFiscalYear(period: Period, fiscal: FiscalYear): Placing {
    const isByNumber =
      period.isNumbered ??
      (line.isFilled(column)
        ? numbered(line.peek(column))
        : hasQuarters && period.last > period.first);
    const placed = isWhole(period)
      ? placeTotal(fiscal, ask)
      : placeInFiscalYear({ ...period, isNumbered: isByNumber }, fiscal, runStart, ask);
    if (placed === 'invalid') line.report('period_invalid', column, { value: line.peek(column) });
    if (!placed || placed === 'invalid' || placed.year === null) return 'unsettled';
    const isNamed = chosen === fiscal.year || chosen === fiscal.year + 1;
    return {
      period: placed,
      year: placed.year,
      isOfChosenYear: isOneYear && isNamed && !period.fiscal,
    };
  }

  /** April to March under one year's name: it may be the first year, the second, or both. */
  function acrossNewYear(period: Period, year: number, possible: readonly number[]): Placing {
    const choices = [String(year - 1), String(year), 'one_year'];
    const params = { value: String(year) };
    const reply = ask({ key: `file:first_year:${year}`, variant: 'first_year', choices, params });
    if (reply === null) return 'unsettled';
    if (reply === 'one_year') return null;
    const question = { key: 'file:first_month', variant: 'first_month' };
    const start =
      possible.length > 1
        ? Number(ask({ ...question, choices: possible.map(String) }))
        : possible[0];
    if (!start) return 'unsettled';
    return {
      period,
      year: Number(reply) + Number(period.first < start),
      isOfChosenYear: year === chosen,
    };
  }

  function inOtherCalendar(period: Period, year: number): Placing {
    const isWholeYear = isWhole(period);
    if (!isOfOtherCalendar(year, currentYear)) {
      if (chosen === undefined) return null;
      const key = `${year}${isWholeYear}`;
      if (!seen.has(key)) seen.set(key, { year, isWholeYear, row: line.rowNumber });
      if (year === chosen || clues?.answers[`file:calendar:${year}`] !== String(chosen))
        return null;
      return isWholeYear ? { period, year: chosen } : null;
    }
    const reply = ask(calendarQuestion(year, isWholeYear, options));
    if (reply === null) return 'unsettled';
    return reply === 'leave_out' ? 'left_out' : { period, year: Number(reply) };
  }

  function place(period: Period): Placing {
    const written = line.peek('YEAR');
    const stated = written === '' ? null : yearOf(written);
    const isFiscal = stated === null ? written !== '' : isHeadedFiscal && !titled;
    const ofLine = isFiscal ? fiscalYearOf(stated === null ? written : `FY${stated}`) : null;
    if (period.year !== null) {
      // A date says its own year, whatever fiscal year it is listed under.
      if (ofLine) return { period, year: period.year };
      return inOtherCalendar(period, period.year);
    }
    const isTitled =
      titled &&
      !isWhole(period) &&
      (written === '' || stated === titled.year || stated === titled.year + 1);
    const fiscal = period.fiscal ?? ofLine ?? (isTitled ? titled : null);
    if (fiscal) return inFiscalYear(period, fiscal);
    const year = written === '' ? chosen : stated;
    if (year === undefined || year === null) return null;
    const possible = runStart !== null ? [runStart] : written === '' ? starts : [];
    const isRun = possible.length > 0 && !isWhole(period) && !isOfOtherCalendar(year, currentYear);
    return isRun ? acrossNewYear(period, year, possible) : inOtherCalendar(period, year);
  }

  return { parse, place };
}
