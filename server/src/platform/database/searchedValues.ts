import { parseNumber, toWesternDigits } from '@amc-portal/amc-core';
import { LANGUAGE_CODES, matchesSearch } from '@amc-portal/shared-sdk/contract';

const DAY_MS = 86_400_000;
const ISO_DATE = /^[12]\d{3}(?:-\d\d){0,2}$/;
/** As the pages write a day. */
const DAY_FORMATS = LANGUAGE_CODES.map(
  (language) => new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' }),
);

/** The numbers that a search can be: `1,500` is two. */
export function figuresOf(search: string): number[] {
  return [...new Set(Object.values(parseNumber(search)))].filter((figure) => figure !== null);
}

function daysOf(year: number): string[] {
  const first = Date.UTC(year, 0);
  const length = (Date.UTC(year + 1, 0) - first) / DAY_MS;
  return Array.from({ length }, (_, day) =>
    new Date(first + day * DAY_MS).toISOString().slice(0, 10),
  );
}

/** The days that a search names, in order: an ISO year, month or day, or a day as a page shows it. */
export function daysNamedBy(search: string): string[] {
  const text = toWesternDigits(search);
  const year = /\b[12]\d{3}\b/.exec(text)?.[0];
  if (!year) return [];
  const days = daysOf(Number(year));
  if (ISO_DATE.test(text)) return days.filter((day) => day.startsWith(text));
  // In full, since "1 Dec" is a part of "31 Dec".
  const isShown = (shown: string): boolean =>
    matchesSearch(shown, text) && matchesSearch(text, shown);
  return days.filter((day) =>
    DAY_FORMATS.some((format) => isShown(format.format(Date.parse(day)))),
  );
}
