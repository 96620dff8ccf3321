import type { Questioner } from '../../reading/Questioner';
import { isPeriod, type Period } from '../../reading/periods/parsePeriod';
import { textKey } from '../../sheets/textKey';
import type { Sheet } from '../../sheets/sheet';
import { headerPlaces, headersAt, placesWithHeaders, type HeaderPlace } from '../headers';
import { periodOfHeader, topicsOf } from '../headerWords';
import type { Mapping } from '../mapping';
import { isSumOfOthers, overlaps } from '../periodColumns';
import { firstLineAt, isNumberCell } from './stackedHeader';

const SUMMARY =
  /(?<!\p{L})(?:totals?|totales|totaux|summary|ytd|recap\p{L}*|synthese|cumul|resumen|resumo|acumulado|consolid\p{L}*|(?:ال)?(?:ملخص|اجمالي|مجموع))(?!\p{L})/u;

export function isSummary({ name }: Sheet): boolean {
  return SUMMARY.test(textKey(name ?? ''));
}

/** The part of a sheet's name that may be a period: `Sales Jan 2023` gives `Jan 2023`. */
export function periodTextOf({ name }: Sheet): string {
  const isAside = (word: string): boolean =>
    (['sales', 'quantity', 'stock'] as const).some((topic) => topicsOf(word).has(topic));
  return (name ?? '')
    .replace(/[\p{L}\p{M}]+/gu, (word) => (isAside(word) ? '' : word))
    .replace(/^[^\p{L}\p{N}]+/u, '')
    .trim();
}

export function periodOfSheet(sheet: Sheet): Period | null {
  const period = isSummary(sheet) ? null : periodOfHeader(periodTextOf(sheet));
  return isPeriod(period) ? period : null;
}

/** In each sheet that has the mapping's headers and lines under them, their place. */
export function placesLike(sheets: readonly Sheet[], mapping: Mapping): HeaderPlace[] {
  const wanted = Object.values(mapping.columns);
  return sheets
    .flatMap((sheet) => placesWithHeaders(headerPlaces([sheet]), wanted))
    .filter((place) => {
      const headers = headersAt(place);
      const keys = new Set(headers.map(textKey));
      const first = firstLineAt(place);
      return (
        wanted.every((header) => keys.has(textKey(header))) &&
        (!mapping.period_columns ||
          headers.some((header) => periodOfHeader(header, null, true) ?? periodOfHeader(header))) &&
        place.sheet.rows.some((cells, index) => index >= first && cells?.length)
      );
    });
}

/** The sheets that count, of those with the same headers. `named` is the one that the mapping picks. */
export function chooseSheets(
  places: readonly HeaderPlace[],
  named: HeaderPlace | undefined,
  mapping: Mapping,
  questions: Questioner,
): HeaderPlace[] {
  if (places.length === 1) return [...places];
  const dated = places.flatMap(({ sheet }) => {
    const period = periodOfSheet(sheet);
    return period ? [{ sheet, period }] : [];
  });
  const parts = dated.filter((one) => !isSumOfOthers(one, dated));
  const isByPeriod = mapping.period_sheets === true && dated.length > 0;
  const hasDetail = places.some(({ sheet }) => !isSummary(sheet));

  return places.filter((place) => {
    const { sheet } = place;
    if (place === named && !isByPeriod) return true;
    if (hasDetail && isSummary(sheet)) return false;
    const own = dated.find((one) => one.sheet === sheet);
    if (isByPeriod && own && !sheet.isHidden) {
      if (!parts.includes(own)) return false;
      const length = ({ first, last }: Period): number => last - first;
      const isWider = parts.some(
        (other) =>
          other !== own && overlaps(other, own) && length(other.period) <= length(own.period),
      );
      if (!isWider) return true;
    }
    // Leaving one month out says nothing of the next file's sheet of that name.
    const key = `${own ? 'file:' : ''}sheet:${textKey(sheet.name ?? '')}`;
    const params = { sheet: sheet.name ?? '' };
    const choices = ['count', 'leave_out'];
    return (
      questions.reply({ key, variant: 'sheet', choices, sheet: sheet.name, params }) !== 'leave_out'
    );
  });
}

/** A period's sheet with other headers cannot be read, and its period must not go missing unseen. */
export function askAboutUnlike(
  sheets: readonly Sheet[],
  like: readonly HeaderPlace[],
  questions: Questioner,
): void {
  for (const sheet of sheets) {
    if (!periodOfSheet(sheet) || like.some((place) => place.sheet === sheet)) continue;
    if (!sheet.rows.some((cells) => cells?.some(isNumberCell))) continue;
    const name = sheet.name ?? '';
    const key = `file:sheet:${textKey(name)}`;
    questions.reply({
      key,
      variant: 'sheet_unlike',
      choices: ['leave_out'],
      sheet: name,
      params: { sheet: name },
    });
  }
}
