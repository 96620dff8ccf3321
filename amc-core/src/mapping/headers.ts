import { isBlankCell } from '../sheets/cell';
import { HEADER_SEARCH_ROWS } from '../sheets/findHeaderRow';
import type { Sheet } from '../sheets/sheet';
import { textKey } from '../sheets/textKey';
import { countNamedHeaders, periodOfHeader } from './headerWords';
import { isNumberCell, MAX_COLUMNS, readHeader, type HeaderPlace } from './layout/stackedHeader';
import type { Mapping } from './mapping';

export { isNumberCell, type HeaderPlace };

function cellsOf(place: HeaderPlace): string[] {
  return readHeader(place).parts.map((parts) => parts.join(' '));
}

function columnLetters(position: number): string {
  const letter = String.fromCharCode(65 + (position % 26));
  return position < 26 ? letter : columnLetters(Math.floor(position / 26) - 1) + letter;
}

/** A name for each column: a repeated header is `Qty (2)`, and data without one is `(C)`. */
export function headersAt(place: HeaderPlace): string[] {
  const below = place.sheet.rows.slice(place.index + 1, place.index + HEADER_SEARCH_ROWS);
  const cells = cellsOf(place);
  const width = below.reduce((most, row) => Math.max(most, row?.length ?? 0), cells.length);
  const counts = new Map<string, number>();
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, position) => {
    const text = (cells[position] ?? '').replace(/\s+/g, ' ');
    if (text === '') {
      const hasData = below.some((row) => !isBlankCell(row?.[position]));
      return hasData ? `(${columnLetters(position)})` : '';
    }
    const count = (counts.get(textKey(text)) ?? 0) + 1;
    counts.set(textKey(text), count);
    return count === 1 ? text : `${text} (${count})`;
  });
}

/** The rows that may be a header, in the sheet and at the row that a mapping names, if it does. */
export function headerPlaces(
  sheets: readonly Sheet[],
  {
    sheet: name,
    header_row,
    header_rows: depth,
  }: Pick<Mapping, 'sheet' | 'header_row' | 'header_rows'> = {},
): HeaderPlace[] {
  return sheets
    .filter((sheet) => !name || sheet.name === null || sheet.name === name)
    .flatMap((sheet) => {
      if (header_row)
        return sheet.rows[header_row - 1] ? [{ sheet, index: header_row - 1, depth }] : [];
      const places: HeaderPlace[] = [];
      sheet.rows.some(
        (cells, index) => cells && places.push({ sheet, index }) >= HEADER_SEARCH_ROWS,
      );
      return places;
    });
}

/** Equal for tables with the same headers, in any order and case, whatever periods they hold. */
export function signatureAt(place: HeaderPlace & { original?: Sheet }): string {
  const { depth, parts } = readHeader({ sheet: place.original ?? place.sheet, index: place.index });
  const all = parts.flat().map((text) => (periodOfHeader(text) ? null : textKey(text)));
  const keys = depth > 1 ? [...new Set(all)] : all;
  const names = keys.filter((key) => key !== null).sort();
  return JSON.stringify([keys.includes(null), ...names]);
}

function headerScore(place: HeaderPlace): number {
  const filled = cellsOf(place).filter((text) => text !== '');
  const periods = filled.filter((text) => periodOfHeader(text));
  if (filled.length < 2) return 0;
  if (filled.some((text) => isNumberCell(text) && !periods.includes(text))) return 0.001;
  const words = filled.filter((text) => !/\d/.test(text));
  return countNamedHeaders(filled) + (words.length + periods.length / 2) / 100 + 0.01;
}

/** The first row that reads most like a header: names of columns, and no amounts. */
export function guessHeaderPlace(places: readonly HeaderPlace[]): HeaderPlace | undefined {
  const scored = places.map((place) => {
    // A header of several rows goes before each of them.
    const { depth } = readHeader(place);
    const rows = Array.from({ length: depth }, (_, level) => ({
      ...place,
      index: place.index + level,
      depth: 1,
    }));
    return { place, score: Math.max(...rows.map(headerScore)) + (depth - 1) / 1000 };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.place;
}

/** In each sheet, the first row that holds the most of the headers. The best sheets are returned. */
export function placesWithHeaders(
  places: readonly HeaderPlace[],
  headers: readonly string[],
): HeaderPlace[] {
  const wanted = new Set(headers.map(textKey));
  const scored = places.map((place) => {
    const keys = cellsOf(place).map(textKey);
    const found = new Set(keys.filter((key) => wanted.has(key))).size;
    // A title may repeat one header, but it stands alone in its row.
    return { place, score: found > 0 && keys.filter(Boolean).length > 1 ? found : 0 };
  });
  const best = Math.max(1, ...scored.map(({ score }) => score));
  const matches = scored.filter(({ score }) => score === best).map(({ place }) => place);
  return matches.filter(({ sheet }, at) => matches[at - 1]?.sheet !== sheet);
}
