import { iso31661 } from 'iso-3166';
import { textAt, type Column, type LineBook } from '../../reading/table/LineBook';
import { totalMarkOf } from '../../reading/table/totalWords';
import { nameKey } from '../../sheets/findHeaderRow';
import { textKey } from '../../sheets/textKey';
import { headerSays } from './movementWords';

const LANGUAGES = ['en', 'fr', 'es', 'ar', 'pt'];

let codesByName: Map<string, string> | undefined;

function countryKey(text: string): string {
  return nameKey(text.replace(/&|\b(?:and|et|y|the|of)\b/gi, '').replace(/\bst\b/gi, 'saint'))
    .replace(/^ال/, '')
    .replace(/ة/g, 'ه');
}

function listNames(): Map<string, string> {
  const namers = LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).map(
      (style) => new Intl.DisplayNames(language, { type: 'region', style }),
    ),
  );
  return new Map(
    iso31661.flatMap(({ alpha2, alpha3, name }) =>
      [name, ...namers.map((namer) => namer.of(alpha2) ?? name), alpha2, alpha3].map(
        (text): [string, string] => [text.length > 3 ? countryKey(text) : nameKey(text), alpha3],
      ),
    ),
  );
}

/** The ISO alpha-3 code of a country that is given by a code, or by its name in one of our languages. */
export function countryOf(text: string): string | undefined {
  codesByName ??= listNames();
  return text === ''
    ? undefined
    : (codesByName.get(nameKey(text)) ?? codesByName.get(countryKey(text)));
}

/** An unmapped column of countries, unless it says where goods were made. */
export function holdsCountries({ header, texts }: Column): boolean {
  if (texts.length > 400 || headerSays(header, 'origin')) return false;
  const values = texts.filter((text) => text !== '' && !totalMarkOf(text));
  if (headerSays(header, 'country')) return values.some(countryOf);
  // Short codes of anything may spell a country's.
  const names = values.filter((text) => text.length > 3 && countryOf(text));
  return names.length > 1 && names.length >= 0.8 * values.length;
}

/** Keeps the lines of the upload's country. A value that names no country is asked about. */
export function keepCountry(
  book: LineBook,
  column: Column,
  country: string,
  isMapped: boolean,
): void {
  const { header, ids } = column;
  const codes = column.texts.map((text) => (nameKey(text) === country ? country : countryOf(text)));
  const open = book.lines.filter((line) => book.isOpen(line) && ids[line] !== 0);
  const others = open.filter((line) => codes[ids[line] ?? 0] !== country);
  const [first] = others;
  if (first === undefined) return;

  const hasMaker = book.listing.headers.some((other) => headerSays(other, 'origin'));
  const isPlain = headerSays(header, 'country') && !hasMaker && others.length < open.length;
  if (!isMapped && !isPlain) {
    const question = {
      key: `country:${textKey(header)}`,
      variant: 'country_column',
      choices: ['filter', 'count'],
      column: header,
      params: { column: header, value: textAt(column, first), country },
    };
    if (book.answer(question, others) !== 'filter') return;
  }

  const unnamed = new Map<number, number[]>();
  for (const line of others) {
    const id = ids[line] ?? 0;
    if (codes[id]) book.pass([line], 'filtered', 'country');
    else
      unnamed
        .set(id, unnamed.get(id) ?? [])
        .get(id)
        ?.push(line);
  }
  for (const [id, lines] of [...unnamed].slice(0, 50)) {
    const value = column.texts[id] ?? '';
    const question = {
      key: `country:${textKey(header)}:${textKey(value).slice(0, 200)}`,
      variant: 'country_value',
      choices: ['count', 'drop'],
      column: header,
      params: { column: header, value: value.slice(0, 80), country },
    };
    if (book.answer(question, lines) === 'drop') book.pass(lines, 'filtered', 'country');
  }
  if (open.some((line) => book.isOpen(line))) return;
  const place = { sheet: book.listing.sheet.name, row: book.row(first), column: header };
  book.findings.add('country_mismatch', place, { value: textAt(column, first), country });
}
