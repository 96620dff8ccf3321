/** An Arabic keyboard types its own digits and marks. */
function inLatinDigits(text: string): string {
  return text
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('\u066b', '.')
    .replaceAll('\u066c', ',');
}

/**
 * A number as it is written in the user's language, or null. Grouping must be in threes, so that
 * "1,5" in English is refused rather than read as 15.
 */
export function readTypedNumber(typed: string, language: string): number | null {
  const parts = new Intl.NumberFormat(language, { numberingSystem: 'latn' }).formatToParts(1.5);
  const isComma = parts.some(({ type, value }) => type === 'decimal' && value === ',');
  const text = language === 'ar' ? inLatinDigits(typed) : typed;
  const pattern = isComma
    ? /^(-?(?:\d*|[1-9]\d{0,2}(?:[\s.']\d{3})+))(?:,(\d+))?$/
    : /^(-?(?:\d*|[1-9]\d{0,2}(?:[\s,']\d{3})+))(?:\.(\d+))?$/;
  const [, whole, fraction = '0'] = pattern.exec(text.trim()) ?? [];
  if (whole === undefined || !/\d/.test(text)) return null;
  return Number(`${whole.replace(/[^\d-]/g, '')}.${fraction}`);
}
