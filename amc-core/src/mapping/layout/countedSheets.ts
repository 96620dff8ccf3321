import type { Questioner } from '../../reading/Questioner';
import { toWesternDigits } from '../../reading/cells/parseNumber';
import { isPeriod, type Period } from '../../reading/periods/parsePeriod';
import { monthOfWord } from '../../reading/periods/periodWords';
import { textKey } from '../../sheets/textKey';
import type { Sheet } from '../../sheets/sheet';
import { hasField } from '../completeness';
import { headerPlaces, headersAt, placesWithHeaders, type HeaderPlace } from '../headers';
import { periodOfHeader, topicsOf } from '../headerWords';
import type { Mapping } from '../mapping';
import { isSumOfOthers, overlaps } from '../periodColumns';
import { splitHeader } from '../quantities/measures';
import { firstLineAt, isNumberCell } from './stackedHeader';

const SUMMARY =
  /(?<!\p{L})(?:totals?|totales|totaux|summary|ytd|recap\p{L}*|synthese|cumul|resumen|resumo|acumulado|consolid\p{L}*|(?:ال)?(?:ملخص|اجمالي|مجموع))(?!\p{L})/u;

/** `1`, `01`, `P01`, `Period 1`, or with a short year `01-23`. */
const NUMBERED = /^(?:p|per|periode?|periodo)? ?(\d\d?)(?:[ ._-](\d\d))?$/;
const NUMBERINGS = { month: 12, quarter: 4, week: 53 };

/** What the numbers that name the sheets count. */
export type Numbering = keyof typeof NUMBERINGS | null;

export function isSummary({ name }: Sheet): boolean {
  return SUMMARY.test(textKey(name ?? ''));
}

/** The part of a sheet's name that may be a period: `Sales Jan 2023` gives `Jan 2023`. */
export function periodTextOf({ name }: Sheet, numbering: Numbering = null): string {
  const isAside = (word: string): boolean =>
    (['sales', 'quantity', 'stock'] as const).some((topic) => topicsOf(word).has(topic));
  const text = toWesternDigits(name ?? '')
    .replace(/[\p{L}\p{M}]+/gu, (word) => (isAside(word) ? '' : word))
    .replace(/^[^\p{L}\p{N}]+/u, '')
    .trim();
  const [, number, year] = (numbering && NUMBERED.exec(textKey(text))) || [];
  if (number) return `${numbering} ${number}${year ? ` 20${year}` : ''}`;
  // The number in `01 Jan` only keeps the sheets in order.
  const [, place, rest = '', word = ''] = /^(\d\d?)[ ._-]*((\p{L}+).*)$/u.exec(text) ?? [];
  return place && monthOfWord(textKey(word)) === Number(place) ? rest : text;
}

/** Sheets that are named by numbers may be months, and must not each pass for a whole year. */
export function askNumbering(
  places: readonly HeaderPlace[],
  mapping: Mapping,
  questions: Questioner,
): Numbering {
  if (mapping.period_columns || hasField(mapping, 'PERIOD')) return null;
  const numbered = places.flatMap(({ sheet }) => {
    const number = Number(NUMBERED.exec(textKey(periodTextOf(sheet)))?.[1]);
    return number > 0 ? [{ name: sheet.name, number }] : [];
  });
  const isExpected = mapping.period_sheets === true || 'sheet_numbers' in questions.answers;
  if (numbered.length < (isExpected ? 1 : 2)) return null;
  const fitting = (['month', 'quarter', 'week'] as const).filter((one) =>
    numbered.every(({ number }) => number <= NUMBERINGS[one]),
  );
  if (fitting.length === 0) return null;
  const reply = questions.reply({
    key: 'sheet_numbers',
    variant: 'sheet_numbers',
    choices: [...fitting, 'other'],
    sheet: numbered[0]?.name,
    params: { sheets: numbered.map(({ name }) => name).join(', ') },
  });
  // Until the reply, each sheet is spared a question of its own.
  return fitting.find((one) => reply === null || one === reply) ?? null;
}

export function periodOfSheet(sheet: Sheet, numbering: Numbering = null): Period | null {
  const period = isSummary(sheet) ? null : periodOfHeader(periodTextOf(sheet, numbering));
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
          headers.some(
            (header) =>
              periodOfHeader(header, null, true) ?? periodOfHeader(header) ?? splitHeader(header),
          )) &&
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
  numbering: Numbering,
): HeaderPlace[] {
  if (places.length === 1) return [...places];
  const dated = places.flatMap(({ sheet }) => {
    const period = periodOfSheet(sheet, numbering);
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
  numbering: Numbering,
): void {
  for (const sheet of sheets) {
    if (!periodOfSheet(sheet, numbering) || like.some((place) => place.sheet === sheet)) continue;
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
