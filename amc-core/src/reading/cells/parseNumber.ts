import type { DecimalMark } from '../../sheets/sheet';

/** What a text means under each decimal mark; null where it is no number under that mark. */
export type Readings = Record<DecimalMark, number | null>;

export const PLAIN_INTEGER = /^\d{1,15}$/;
/** Three digits after the point may be thousands. */
const PLAIN_DECIMAL = /^\d{1,15}\.(?:\d\d?|\d{4,})$/;

/** The zeros of the Arabic, Persian, Devanagari, Bengali, Thai, Burmese and full-width digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0x1040, 0xff10];

// Groups of three, or the Indian 12,34,567, with one kind of separator throughout.
const WHOLE_PART = (separators: string): string =>
  String.raw`\d*|[1-9]\d{0,2}([${separators}])\d{3}(?:\2\d{3})*|[1-9]\d?([${separators}])(?:\d{2}\3)+\d{3}`;

const PATTERNS: Record<DecimalMark, RegExp> = {
  '.': new RegExp(String.raw`^(${WHOLE_PART(", '")})(?:[.٫](\d*))?(e[+-]?\d+)?$`, 'i'),
  ',': new RegExp(String.raw`^(${WHOLE_PART(". '")})(?:[,٫](\d*))?(e[+-]?\d+)?$`, 'i'),
};

function toWesternDigit(digit: string): string {
  const point = digit.charCodeAt(0);
  const zero = ZEROS.find((candidate) => point >= candidate && point <= candidate + 9);
  return zero === undefined ? digit : String(point - zero);
}

export function toWesternDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, toWesternDigit);
}

function standardise(text: string): string {
  if (/^[\d.,]*$/.test(text)) return text;
  return toWesternDigits(text)
    .replace(/\p{Cf}/gu, '')
    .replace(/\s/g, ' ')
    .replace(/[’‘ʼ٬]/g, "'")
    .replace(/[−–－]/g, '-')
    .replaceAll('．', '.')
    .replaceAll('，', ',')
    .trim()
    .replace(/^'/, '');
}

function readUnsigned(text: string, mark: DecimalMark): number | null {
  const match = PATTERNS[mark].exec(text);
  if (!match) return null;
  const [, whole = '', separator, indianSeparator, decimals = '', exponent = ''] = match;
  if (whole === '' && decimals === '') return null;
  if (exponent && (separator ?? indianSeparator)) return null;
  const value = Number(`${whole.replace(/\D/g, '') || '0'}.${decimals}${exponent}`);
  return value <= Number.MAX_SAFE_INTEGER ? value : null;
}

export function parseNumber(text: string): Readings {
  if (PLAIN_DECIMAL.test(text)) return { '.': Number(text), ',': null };
  const standard = standardise(text);
  // Accounting programs write a negative amount as (12) or 12-.
  const negative = /^(?:- ?(.+)|\((.+)\)|(.+)-)$/.exec(standard);
  const digits = negative?.[1] ?? negative?.[2] ?? negative?.[3] ?? standard.replace(/^\+/, '');
  const read = (mark: DecimalMark): number | null => {
    const value = readUnsigned(digits, mark);
    return negative && value ? -value : value;
  };
  return { '.': read('.'), ',': read(',') };
}

/** A year may come as `2022.0`, or as `2,022` from a column that groups its thousands. */
export function parseYear(text: string): number | null {
  if (PLAIN_INTEGER.test(text)) return text.length === 4 ? Number(text) : null;
  const isYear = (value: number | null): boolean =>
    value !== null && Number.isInteger(value) && value >= 1000 && value <= 9999;
  return Object.values(parseNumber(text)).find(isYear) ?? null;
}
