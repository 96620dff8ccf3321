import { isTotalLabel } from '../reading/table/findDataLines';
import { cellText } from '../sheets/cell';
import { nameKey } from '../sheets/findHeaderRow';
import { headersAt, isNumberCell, type HeaderPlace } from './headers';
import { topicsOf, type Topic } from './headerWords';

const PROFILED_LINES = 300;
const MOST = 0.8;

/** A column's header and first values, as evidence of what it holds. */
export interface ColumnProfile {
  header: string;
  /** Equal to the `nameKey` of one of our fields where the header is ours. */
  key: string;
  values: string[];
  isNumeric: boolean;
  speaksOf(...topics: Topic[]): boolean;
  share(test: (value: string) => unknown): number;
  mostly(test: (value: string) => unknown): boolean;
}

export function profileColumns(place: HeaderPlace): ColumnProfile[] {
  const headerCells = place.sheet.rows[place.index];
  const lines = place.sheet.rows
    .slice(place.index + 1, place.index + 1 + PROFILED_LINES)
    .filter((cells) => cells && cells.filter((cell) => cellText(cell) !== '').length > 1)
    .filter((cells) => !isTotalLabel(cells?.find((cell) => cellText(cell) !== '')));
  return headersAt(place).flatMap((header, position) => {
    if (header === '') return [];
    const values = lines
      .map((cells) => cellText(cells?.[position]))
      .filter((value) => value !== '' && value !== cellText(headerCells?.[position]));
    const topics = topicsOf(header);
    const share: ColumnProfile['share'] = (test) =>
      values.filter((value) => test(value)).length / (values.length || 1);
    return {
      header,
      key: nameKey(header),
      values,
      isNumeric: share(isNumberCell) > 0.5,
      speaksOf: (...wanted: Topic[]) => wanted.some((topic) => topics.has(topic)),
      share,
      mostly: (test: (value: string) => unknown) => share(test) >= MOST,
    };
  });
}
