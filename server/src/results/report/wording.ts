import { ACCESS_TARGETS, shareDigits } from '@amc-portal/amc-core';
import type { MessageCode, Translator } from '../../platform';

export const MONTHS_PER_YEAR = 12;
export const NO_VALUE = '–';
/** Unicode's "first strong isolate" and its end. */
export const ISOLATE = { start: '\u2068', end: '\u2069' };

const SHARE_MARKS = [...Object.values(ACCESS_TARGETS), 1];
const MISSING_MARKS = [0, 0.05, 1];
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const LETTER = { ltr: /(?!\p{Script=Arabic})\p{L}/u, rtl: /\p{Script=Arabic}/u };

type KeyOf<Code> = Code extends `report_${infer Key}` ? Key : never;
export type TextKey = KeyOf<MessageCode>;
type Formatter = (value: number | null | undefined) => string;

/** The reader's sentences, numbers and dates, written as the pages write them. */
export interface Wording {
  t: Translator;
  direction: 'ltr' | 'rtl';
  say: (key: TextKey, params?: Parameters<Translator>[1]) => string;
  /** Keeps a name in another script from reordering the sentence around it. */
  name: (text: string) => string;
  list: (items: string[]) => string;
  decimals: (value: number | null | undefined, digits: number) => string;
  did: Formatter;
  didChange: Formatter;
  ddd: Formatter;
  percent: (value: number | null | undefined, digits: number) => string;
  /** With digits enough not to pass for one of the marks: by default the Access targets, and all. */
  share: (value: number | null | undefined, marks?: number[]) => string;
  /** A part that is lacking, which must not read as none. */
  missingShare: Formatter;
  shareChange: Formatter;
  date: (time: string) => string;
  /** "January to March and August 2023". All twelve are the year. */
  months: (months: readonly number[], year?: number) => string;
}

export function withoutDirectionControls(text: string): string {
  return text.replace(DIRECTION_CONTROLS, '');
}

function monthNames({ t, list }: Pick<Wording, 't' | 'list'>): Wording['months'] {
  const nameOf = (month: number, year?: number): string =>
    new Date(Date.UTC(year ?? 2001, month - 1)).toLocaleDateString(t.language, {
      month: 'long',
      year: year === undefined ? undefined : 'numeric',
      calendar: 'gregory',
      timeZone: 'UTC',
    });
  return (months, year) => {
    if (months.length === MONTHS_PER_YEAR)
      return year ? String(year) : t('report_months_wholeYear');
    const ends = months.filter((month) => !months.includes(month + 1));
    const spans = months
      .filter((month) => !months.includes(month - 1))
      .map((first, index) => {
        const end = ends[index] ?? first;
        const last = nameOf(end, index === ends.length - 1 ? year : undefined);
        return first === end ? last : t('report_months_range', { first: nameOf(first), last });
      });
    return list(spans) || NO_VALUE;
  };
}

export function createWording(t: Translator): Wording {
  const { language } = t;
  const direction = language === 'ar' ? 'rtl' : 'ltr';
  const foreign = LETTER[direction === 'rtl' ? 'ltr' : 'rtl'];
  const list = (items: string[]): string => new Intl.ListFormat(language).format(items);
  const number = (
    value: number | null | undefined,
    digits: number,
    options?: Intl.NumberFormatOptions,
  ): string =>
    typeof value === 'number' && Number.isFinite(value)
      ? value
          .toLocaleString(language, {
            signDisplay: 'negative',
            minimumFractionDigits: digits,
            maximumFractionDigits: digits,
            ...options,
          })
          // A line may break after a hyphen, and leave a fall looking like a rise.
          .replace('-', '−')
      : NO_VALUE;
  const percent: Wording['percent'] = (value, digits) =>
    number(value, digits, { style: 'percent' });
  return {
    t,
    direction,
    say: (key, params) => t(`report_${key}`, params),
    name(text) {
      const plain = withoutDirectionControls(text);
      return foreign.test(plain) ? ISOLATE.start + plain + ISOLATE.end : plain;
    },
    list,
    decimals: number,
    did: (value) => number(value, 2),
    didChange: (value) => number(value, 2, { signDisplay: 'exceptZero' }),
    ddd: (value) => number(value, 0),
    percent,
    share: (value, marks = SHARE_MARKS) => percent(value, shareDigits(value ?? 0, marks)),
    missingShare: (value) => percent(value, shareDigits(value ?? 0, MISSING_MARKS)),
    shareChange: (value) => number(value, 1, { style: 'percent', signDisplay: 'exceptZero' }),
    date: (time) =>
      new Date(time).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' }),
    months: monthNames({ t, list }),
  };
}
