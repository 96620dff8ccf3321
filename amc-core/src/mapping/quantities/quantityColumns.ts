import { parseNumber } from '../../reading/cells/parseNumber';
import { isPeriod } from '../../reading/periods/parsePeriod';
import type { Questioner } from '../../reading/Questioner';
import { cellText, isBlankCell } from '../../sheets/cell';
import type { Cell, DecimalMark } from '../../sheets/sheet';
import { textKey } from '../../sheets/textKey';
import {
  periodOfHeader,
  QUANTITY_TOPICS,
  topicsOf,
  withoutTopics,
  type Topic,
} from '../headerWords';
import { setCell, type Rows } from '../layout/tidyLines';
import type { MappedTable } from '../openMappedTable';
import type { ColumnProfile } from '../profileColumns';

/** A column that adds to a column of quantities. */
export interface Addition {
  from: number;
  to: number;
}

function namesQuantity(column: ColumnProfile): boolean {
  if (column.speaksOf('money', 'stock', 'free', 'returned', 'estimate', 'strength')) return false;
  // "No. of packs" counts, where "Item no" does not.
  return column.isNumeric && !column.speaksOf('size') && column.speaksOf(...QUANTITY_TOPICS);
}

/** The columns that may be what was consumed. What went out goes before what came in. */
export function plausibleQuantities(columns: readonly ColumnProfile[]): ColumnProfile[] {
  const all = columns.filter(namesQuantity);
  // Loose items add to the packages, and are no rival to them.
  const whole = all.filter((column) => !column.speaksOf('loose'));
  const named = whole.length > 0 ? whole : all;
  const plain = named.filter((column) => !column.speaksOf('inflow'));
  const outgoing = plain.filter((column) => column.speaksOf('outflow'));
  if (plain.length > 0) return outgoing.length > 0 ? outgoing : plain;
  // Beside what was bought, "Sales" or an unknown header may be what went out.
  const sales = columns.filter(
    (column) =>
      column.isNumeric &&
      (column.speaksOf('outflow') || topicsOf(column.header).size === 0) &&
      !column.speaksOf('money', 'stock', 'inflow', 'estimate', 'returned'),
  );
  return named.length > 0 ? [...sales, ...named] : [];
}

function toNumber(cell: Cell, mark: DecimalMark | null | undefined): number | null {
  if (typeof cell === 'number') return cell;
  if (isBlankCell(cell)) return 0;
  const readings = parseNumber(cellText(cell));
  if (mark) return readings[mark];
  const [first = null, second = first] = Object.values(readings).filter((value) => value !== null);
  return first === second ? first : null;
}

/** Asks about each unmapped column of free goods that holds any. */
export function findAdditions(
  table: Pick<MappedTable, 'sheet' | 'index' | 'headers' | 'positions' | 'periodColumns'>,
  taken: readonly number[],
  questions: Questioner,
): Addition[] {
  const { sheet, index, headers, positions, periodColumns } = table;
  const targetOf = (name: string): number | undefined => {
    if (periodColumns.length === 0) return positions.get('QUANTITY');
    const period = periodOfHeader(name);
    const isSame = (other: unknown): boolean => JSON.stringify(other) === JSON.stringify(period);
    return periodColumns.find((column) => isPeriod(period) && isSame(column.period))?.position;
  };
  return headers.flatMap((header, from): Addition[] => {
    const topics = topicsOf(header);
    const isOther = (['money', 'code', 'date', 'inflow', 'returned', 'stock'] as Topic[]).some(
      (one) => topics.has(one),
    );
    if (!topics.has('free') || isOther || taken.includes(from)) return [];
    const to = targetOf(withoutTopics(header, ['free']));
    if (to === undefined) return [];
    const holdsAny = (cells: readonly Cell[] | undefined, at: number): boolean =>
      at > index && Object.values(parseNumber(cellText(cells?.[from]))).some(Boolean);
    if (!sheet.rows.some(holdsAny)) return [];
    const reply = questions.reply({
      key: periodColumns.length > 0 ? 'free' : `free:${textKey(header)}`,
      variant: 'free',
      choices: ['add', 'ignore'],
      ...{ sheet: sheet.name, row: index + 1, column: header },
      params: { column: header, quantity: headers[to] ?? '' },
    });
    return reply === 'add' ? [{ from, to }] : [];
  });
}

/** Moves each amount into its column of quantities. One that is no number stays, to be reported. */
export function addUp(
  rows: Rows,
  header: number,
  additions: readonly Addition[],
  mark: DecimalMark | null | undefined,
): void {
  for (const { from, to } of additions) {
    rows.forEach((cells, index) => {
      if (!cells || index <= header || isBlankCell(cells[from])) return;
      const [own, added] = [toNumber(cells[to], mark), toNumber(cells[from], mark)];
      if (own === null) return;
      setCell(rows, index, to, own + (added ?? 0));
      if (added !== null) setCell(rows, index, from, null);
    });
  }
}
