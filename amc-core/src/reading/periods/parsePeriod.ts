import { parseYear, toWesternDigits } from '../cells/parseNumber';
import type { MonthSpan } from '../../rows/months';
import { textKey } from '../../sheets/textKey';
import { findFiscalYear, type FiscalYear } from './fiscalYears';
import {
  FILLER_WORD,
  MONTH_WORD,
  monthOfWord,
  ordinalOfWord,
  periodTokens,
  QUARTER_WORD,
  RANGE_WORD,
  WEEK_WORD,
} from './periodWords';

export type PeriodFormat = 'dmy' | 'mdy' | 'month' | 'quarter';

export interface Period extends MonthSpan {
  /** Null where the text names none. */
  year: number | null;
  /** Of the month, where the text is a full date. */
  day?: number;
  /** An ISO week, whose month is known once its year is. */
  week?: number;
  /** The fiscal year that it is, or is a part of. */
  fiscal?: FiscalYear;
  /** Such as `Q1` or `3`, which in a fiscal year may count from its start. */
  isNumbered?: boolean;
}

/** Why a text could mean two periods. */
export type Ambiguity = 'day_order' | 'bare_number' | 'short_year';

/** Null is no period at all. */
export type PeriodReading = Period | Ambiguity | null;

const TIME_OF_DAY = /[t ]\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|z|[+-]\d\d:?\d\d)?$/;
const MONTH_RANGE = /^((?:19|20)\d\d)-(\d\d?) ?(?:[/–-]|to|au?|al) ?\1-(\d\d?)$/;
const DAY_MS = 86_400_000;
const EXCEL_DAY_OF_1970 = 25_569;

export function isPeriod(reading: PeriodReading): reading is Period {
  return typeof reading === 'object' && reading !== null;
}

function month(number: number, year: number | null): Period | null {
  return number >= 1 && number <= 12 ? { year, first: number, last: number } : null;
}

function quarter(number: number, year: number | null): Period | null {
  return number >= 1 && number <= 4 ? { year, first: number * 3 - 2, last: number * 3 } : null;
}

function day(number: number, monthNumber: number, year: number): Period | null {
  const days = new Date(Date.UTC(year, monthNumber, 0)).getUTCDate();
  const period = month(monthNumber, year);
  return period && number >= 1 && number <= days ? { ...period, day: number } : null;
}

function week(number: number, year: number | null): Period | null {
  return number >= 1 && number <= 53 ? { year, first: 1, last: 12, week: number } : null;
}

/** The month of an ISO week's Thursday. Null for a 53rd week that the year lacks. */
export function monthOfWeek(number: number, year: number): number | null {
  const firstThursday = 1 + ((11 - new Date(Date.UTC(year, 0, 1)).getUTCDay()) % 7);
  const thursday = new Date(Date.UTC(year, 0, firstThursday + 7 * (number - 1)));
  return thursday.getUTCFullYear() === year ? thursday.getUTCMonth() + 1 : null;
}

function fullYear(digits: string): number {
  return digits.length === 2 ? 2000 + Number(digits) : Number(digits);
}

const isYear = (digits = ''): boolean => /^(?:19|20)\d\d$/.test(digits);
const isShortOrFullYear = (digits = ''): boolean => digits.length === 2 || isYear(digits);

function readOneNumber(digits: string, format?: PeriodFormat | null): PeriodReading {
  const part = format === 'quarter' ? quarter : month;
  const [head, tail] = [digits.slice(0, 4), digits.slice(4)];
  if (digits.length <= 2) {
    if (format === 'month' || format === 'quarter') return part(Number(digits), null);
    return month(Number(digits), null) && 'bare_number';
  }
  if (digits.length === 8) {
    return isYear(head) ? day(Number(tail.slice(2)), Number(tail.slice(0, 2)), Number(head)) : null;
  }
  if (digits.length === 6 || (digits.length === 5 && format === 'quarter')) {
    if (isYear(head)) return part(Number(tail), Number(head));
    const year = digits.slice(-4);
    return isYear(year) ? part(Number(digits.slice(0, -4)), Number(year)) : null;
  }
  // A date that lost its format is a count of days. 42023 could as well be April 2023.
  if (!/^[345]\d{4}$/.test(digits) || isYear(digits.slice(1))) return null;
  const date = new Date((Number(digits) - EXCEL_DAY_OF_1970) * DAY_MS);
  return day(date.getUTCDate(), date.getUTCMonth() + 1, date.getUTCFullYear());
}

function readDate([a = '', b = '', c = '']: string[], format?: PeriodFormat | null): PeriodReading {
  if (isYear(a)) return day(Number(c), Number(b), Number(a));
  if (!isShortOrFullYear(c)) return null;
  const dayFirst = day(Number(a), Number(b), fullYear(c));
  const monthFirst = day(Number(b), Number(a), fullYear(c));
  if (format === 'dmy') return dayFirst;
  if (format === 'mdy') return monthFirst;
  // 23/01/15 may also begin with its year.
  if (c.length === 2) return (dayFirst ?? monthFirst) && 'day_order';
  if (dayFirst && monthFirst && dayFirst.first !== monthFirst.first) return 'day_order';
  return dayFirst ?? monthFirst;
}

function readNumbers(numbers: string[], format?: PeriodFormat | null): PeriodReading {
  const [a = '', b = ''] = numbers;
  if (numbers.length === 1) return readOneNumber(a, format);
  if (numbers.length !== 2) return numbers.length === 3 ? readDate(numbers, format) : null;
  const part = format === 'quarter' ? quarter : month;
  if (isYear(a)) return part(Number(b), Number(a));
  if (isYear(b)) return part(Number(a), Number(b));
  return a.length <= 2 && b.length === 2 ? 'short_year' : null;
}

/** `Q1`, `2023-T1`, `1er trimestre 2023`, `2023M01`. */
function readNumbered(numbers: string[], part: typeof month): PeriodReading {
  const [a = '', b] = numbers;
  if (b === undefined) return part(Number(a), null);
  if (numbers.length > 2) return null;
  if (isYear(a) || (a.length === 2 && b.length === 1)) return part(Number(b), fullYear(a));
  if (a.length === 2 && b.length === 2) return 'short_year';
  return isShortOrFullYear(b) ? part(Number(a), fullYear(b)) : null;
}

function readNamed(tokens: string[], months: number[], numbers: string[]): PeriodReading {
  const [first = 0, last = first] = months;
  const [a = '', b = ''] = numbers;
  if (months.length > 2 || last < first || numbers.length > 2) return null;
  if (numbers.length === 0) return { year: null, first, last };
  if (numbers.length === 1 || (months.length === 2 && a === b)) {
    // 23-Jan is how a spreadsheet shows a day.
    if (a.length <= 2 && tokens[0] === a) return 'short_year';
    return isShortOrFullYear(a) ? { year: fullYear(a), first, last } : null;
  }
  if (months.length === 2) return null;
  if (isYear(a)) return day(Number(b), first, Number(a));
  return isShortOrFullYear(b) ? day(Number(a), first, fullYear(b)) : null;
}

/** `2022/23`, `Apr 2022/23` or `Q1 FY2023`. `2011-12` alone is a month. */
function readFiscal(text: string, format?: PeriodFormat | null): PeriodReading | undefined {
  const found = findFiscalYear(text);
  if (!found || /^\d{4}.(?:0\d|1[0-2])$/.test(text)) return undefined;
  const { rest, ...fiscal } = found;
  if (!/[\p{L}\d]/u.test(rest)) return { year: null, first: 1, last: 12, fiscal };
  const part = parsePeriod(rest.replace(/^[^\p{L}\d]+/u, ''), format);
  if (!isPeriod(part) || part.year !== null) return undefined;
  return { ...part, fiscal, isNumbered: isNumbered(rest) };
}

/** Whether a month or quarter is given by its number, and not by names. */
export function isNumbered(text: string): boolean {
  return !periodTokens(textKey(text)).some((token) => monthOfWord(token) !== null);
}

/** Reads a week, month, run of months, quarter, year, fiscal year or date in English, French, Spanish or Arabic. */
export function parsePeriod(written: string, format?: PeriodFormat | null): PeriodReading {
  const text = toWesternDigits(textKey(written)).replace(TIME_OF_DAY, '');
  const wholeYear = parseYear(text);
  if (isYear(String(wholeYear))) return { year: wholeYear, first: 1, last: 12 };
  const [year, first = 0, last = 0] = MONTH_RANGE.exec(text)?.slice(1).map(Number) ?? [];
  if (year) return first >= 1 && first <= last && last <= 12 ? { year, first, last } : null;
  const fiscal = readFiscal(text, format);
  if (fiscal !== undefined) return fiscal;
  // As a number, October's 2023.10 loses its zero.
  if (/^\d{4}[.,]1$/.test(text) && format !== 'quarter') return 'short_year';

  const tokens = periodTokens(text.replace(/^(\d+)[.,]0+$/, '$1'))
    .filter((token) => !FILLER_WORD.test(token) && !RANGE_WORD.test(token))
    .map((token) => String(ordinalOfWord(token) ?? token));
  const numbers = tokens.filter((token) => /^\d/.test(token));
  const words = tokens.filter((token) => !/^\d/.test(token));
  if (words.length === 0) return /^[-(]/.test(text) ? null : readNumbers(numbers, format);
  const [word = ''] = words;
  if (words.length === 1 && QUARTER_WORD.test(word)) return readNumbered(numbers, quarter);
  if (words.length === 1 && MONTH_WORD.test(word)) return readNumbered(numbers, month);
  if (words.length === 1 && WEEK_WORD.test(word))
    return readNumbered(
      numbers.flatMap((digits) => /^(\d{4})(\d\d)$/.exec(digits)?.slice(1) ?? digits),
      week,
    );
  const months = words.map(monthOfWord);
  return months.every((one) => one !== null) ? readNamed(tokens, months, numbers) : null;
}

/** What a column's header and its own dates settle: 13/01/2023 shows that days come first. */
export function detectPeriodFormat(header: string, texts: Iterable<string>): PeriodFormat | null {
  const orders = new Set<PeriodFormat>();
  let hasDates = false;
  for (const text of texts) {
    const [dmy, mdy] = [parsePeriod(text, 'dmy'), parsePeriod(text, 'mdy')];
    const plain = parsePeriod(text);
    hasDates ||= plain === 'day_order';
    if (isPeriod(plain) && isPeriod(dmy) !== isPeriod(mdy)) orders.add(dmy ? 'dmy' : 'mdy');
  }
  if (hasDates) return orders.size === 1 ? ([...orders][0] ?? null) : null;
  const words = periodTokens(textKey(header));
  const isQuarter = words.some((word) => QUARTER_WORD.test(word));
  if (isQuarter === words.some((word) => MONTH_WORD.test(word))) return null;
  return isQuarter ? 'quarter' : 'month';
}
