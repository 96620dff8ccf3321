import { isTotalLabel } from '../reading/table/totalWords';
import { cellText } from '../sheets/cell';
import { nameKey } from '../sheets/findHeaderRow';
import { headersAt, isNumberCell, type HeaderPlace } from './headers';
import { topicsOf, type Topic } from './headerWords';
import { firstLineAt, readHeader } from './layout/stackedHeader';
import { isDash } from './layout/tidyLines';

const PROFILED_LINES = 300;
const MOST = 0.8;

/** A column's header and first values, as evidence of what it holds. */
export interface ColumnProfile {
  header: string;
  /** Equal to the `nameKey` of one of our fields where the header is ours. */
  key: string;
  values: string[];
  /** Its text in the row of units under the header. */
  unit: string;
  isNumeric: boolean;
  speaksOf(...topics: Topic[]): boolean;
  share(test: (value: string) => unknown): number;
  mostly(test: (value: string) => unknown): boolean;
}

export function profileColumns(place: HeaderPlace): ColumnProfile[] {
  const headerCells = place.sheet.rows[place.index];
  const first = firstLineAt(place);
  const { units } = readHeader(place);
  const lines = place.sheet.rows
    .slice(first, first + PROFILED_LINES)
    .filter((cells) => cells && cells.filter((cell) => cellText(cell) !== '').length > 1)
    .filter((cells) => !isTotalLabel(cells?.find((cell) => cellText(cell) !== '')));
  return headersAt(place).flatMap((header, position) => {
    if (header === '') return [];
    const values = lines
      .map((cells) => cellText(cells?.[position]))
      .filter(
        (value) => value !== '' && !isDash(value) && value !== cellText(headerCells?.[position]),
      );
    const topics = topicsOf(header);
    const share: ColumnProfile['share'] = (test) =>
      values.filter((value) => test(value)).length / (values.length || 1);
    return {
      header,
      key: nameKey(header),
      values,
      unit: units?.[position] ?? '',
      isNumeric: share(isNumberCell) > 0.5,
      speaksOf: (...wanted: Topic[]) => wanted.some((topic) => topics.has(topic)),
      share,
      mostly: (test: (value: string) => unknown) => share(test) >= MOST,
    };
  });
}
