import { useMemo } from 'react';
import { roleName } from '../contract/roleNames';
import { useLanguage } from './i18n';
import { createMonthNames, type MonthNames } from './monthNames';

const NO_VALUE = '–';
const DAY_ONLY = /^\d{4}-\d{2}-\d{2}$/;

/** The Access targets, and the whole: coverage of 99.96% is a caveat, and must not read 100.0%. */
const SHARE_LIMITS = [0.6, 0.7, 1];
/** Nothing, and the most that a year may skip without a reason. */
const MISSING_LIMITS = [0, 0.05, 1];
const TOLERANCE = 1e-12;

type Formatter<Value> = (value: Value | null | undefined) => string;

export interface Format extends MonthNames {
  language: string;
  did: Formatter<number>;
  /** A difference in DID, with its sign. */
  didChange: Formatter<number>;
  /** Takes a share from 0 to 1. Just off an Access target or 100%, it gets the digits that show it. */
  share: Formatter<number>;
  /** A share that is left out, skipped or estimated, which reads 0.0% only if it is nothing. */
  missingShare: Formatter<number>;
  /** A share beside a verdict on other limits. */
  shareBeside: (limits: number[]) => Formatter<number>;
  /** A relative change, with its sign: -0.023 is -2.3%. */
  shareChange: Formatter<number>;
  ddd: Formatter<number>;
  number: Formatter<number>;
  date: Formatter<string | Date>;
  dateTime: Formatter<string | Date>;
  /** A built-in role's name is translated. */
  roleName: (stored: string) => string;
}

function numbers(language: string, options: Intl.NumberFormatOptions): Formatter<number> {
  const format = new Intl.NumberFormat(language, { signDisplay: 'negative', ...options });
  return (value) =>
    typeof value === 'number' && Number.isFinite(value) ? format.format(value) : NO_VALUE;
}

function dates(language: string, options: Intl.DateTimeFormatOptions): Formatter<string | Date> {
  const format = new Intl.DateTimeFormat(language, options);
  return (value) => {
    // A bare day is read as midnight in UTC, which is the day before in the Americas.
    const isDay = typeof value === 'string' && DAY_ONLY.test(value);
    const time = new Date(isDay ? `${value}T00:00` : (value ?? NaN));
    return Number.isNaN(time.getTime()) ? NO_VALUE : format.format(time);
  };
}

function decimals(digits: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: digits, maximumFractionDigits: digits };
}

/** Rounds as the server does with amc-core's `shareDigits`, which the shell does not load. */
function shares(language: string, limits: number[]): Formatter<number> {
  const byDigits: Formatter<number>[] = [];
  return (value) => {
    const gaps = limits.map((limit) => Math.abs((value ?? limit) - limit));
    const gap = Math.min(...gaps.filter((one) => one > TOLERANCE));
    let digits = 1;
    while (digits < 10 && gap <= 0.005 / 10 ** digits + TOLERANCE) digits += 1;
    return (byDigits[digits] ??= numbers(language, { style: 'percent', ...decimals(digits) }))(
      value,
    );
  };
}

export function createFormat(language: string): Format {
  return {
    language,
    did: numbers(language, decimals(2)),
    didChange: numbers(language, { signDisplay: 'exceptZero', ...decimals(2) }),
    share: shares(language, SHARE_LIMITS),
    missingShare: shares(language, MISSING_LIMITS),
    shareBeside: (limits) => shares(language, limits),
    shareChange: numbers(language, { style: 'percent', signDisplay: 'exceptZero', ...decimals(1) }),
    ddd: numbers(language, decimals(0)),
    // Small strengths and factors must not round to zero.
    number: numbers(language, { maximumSignificantDigits: 15 }),
    date: dates(language, { dateStyle: 'medium' }),
    dateTime: dates(language, { dateStyle: 'medium', timeStyle: 'short' }),
    ...createMonthNames(language, NO_VALUE),
    roleName: (stored) => roleName(stored, language),
  };
}

/** Numbers, dates and roles' names in the user's language. A missing value shows as a dash. */
export function useFormat(): Format {
  const language = useLanguage();
  return useMemo(() => createFormat(language), [language]);
}
