import { ANY_ATC } from '../../reading/cells/vocabularies';
import { parsePeriod } from '../../reading/periods/parsePeriod';
import { textAt, type Column } from '../../reading/table/LineBook';
import type { SumContext } from '../../reading/table/markedTotals';
import { isBlankCell } from '../../sheets/cell';
import type { LabelEntry } from '../catalogue';
import { labelOf } from '../mappedLines';
import { isDddMapping } from '../mapping';
import type { MappedTable } from '../openMappedTable';

/** What each line says of itself. A subtotal says less than its lines. */
export interface LineShapes {
  /** A bit for each describing column that the line fills with a value of that column's kind. */
  maskOf(line: number): number;
  /** Equal for lines that leave the same cells empty. */
  shapeOf(line: number): number;
  keysOf(line: number): Column[];
  saysMore(line: number, other: number): boolean;
  hasProduct(line: number): boolean;
  lacksPeriod(line: number): boolean;
  saysNothing(line: number): boolean;
  /** It lacks what a sale would have: its period, its code, or both its product and another cell. */
  isStriking(line: number): boolean;
  isUncounted(line: number): boolean;
}

const MAX_COLUMNS = 30;
/** A heading often ends with the number of its lines. */
const LINE_COUNT = /\s*\(\d+(?: \p{L}+)?\)$/u;

export function createLineShapes(
  { book, describing }: SumContext,
  table: MappedTable,
  lookUp: (label: string) => LabelEntry,
): LineShapes {
  const { positions, namelessRows } = table;
  // A line without a province is judged with the stored ones, by its sum.
  const columns = describing
    .filter(({ position }) => position !== positions.get('PROVINCE'))
    .slice(0, MAX_COLUMNS);
  const bitsOf = (...fields: string[]): number =>
    columns.reduce(
      (bits, { position }, at) =>
        fields.some((field) => positions.get(field) === position) ? bits | (1 << at) : bits,
      0,
    );
  const [periodBit, productBits] = [bitsOf('PERIOD'), bitsOf('ATC5', 'STRENGTH')];
  const codeBits = bitsOf('PRODUCT_ID', 'UNIT', 'REFERENCE', 'PACKSIZE', 'ATC5', 'YEAR');
  const isDdd = isDddMapping(table.mapping);
  const entryOf = (line: number): LabelEntry => lookUp(labelOf(table, book.cells(line)));
  const isNamed = (line: number): boolean =>
    columns[0]?.ids[line] !== 0 && !namelessRows.has(book.row(line) - 1);

  const isProduct = (text: string): boolean =>
    isDdd
      ? ANY_ATC.parse(text) !== undefined
      : lookUp(text).products.length > 0 || (/\p{Nd}/u.test(text) && !LINE_COUNT.test(text));
  const isValue = columns.map(({ texts }, at) =>
    texts.map((text) => {
      if (text === '') return false;
      if (at === 0) return isProduct(text);
      return 1 << at !== periodBit || parsePeriod(text, null) !== null;
    }),
  );
  const completed = Int32Array.from(book.lines, (line) => {
    let mask = 0;
    for (let at = 0; at < columns.length; at += 1)
      if (isValue[at]?.[columns[at]?.ids[line] ?? 0]) mask |= 1 << at;
    if (mask & 1 || isDdd || !columns[0]?.ids[line]) return mask;
    const isCompleted = table.extras.some((position) => textAt(book.column(position), line));
    return mask & productBits || isCompleted ? mask | 1 : mask;
  });
  // What a pivot table's line takes from the one above, it does not say itself.
  const masks = completed.map((mask, line) => {
    if (isNamed(line)) return mask;
    const cells = table.original.rows[book.row(line) - 1];
    const isTaken = ({ position }: Column, at: number): boolean =>
      1 << at !== periodBit && isBlankCell(cells?.[position]);
    return columns.reduce(
      (own, column, at) => (isTaken(column, at) ? own & ~(1 << at) : own),
      mask,
    );
  });
  const maskOf = (line: number): number => masks[line] ?? 0;
  const filled = masks.reduce((all, mask) => all | mask, 0);

  // A heading may stand in any column. There it is a nameless line's one text, which no sale has.
  if (columns.length > 2) {
    const held = columns.map(() => new Set<number>());
    const isLone = (line: number): boolean =>
      !isNamed(line) && maskOf(line) > 0 && (maskOf(line) & (maskOf(line) - 1)) === 0;
    const lone = book.lines.filter((line) => isLone(line) && maskOf(line) !== periodBit);
    for (const line of lone.length > 0 ? book.lines : [])
      if (!isLone(line)) columns.forEach(({ ids }, at) => held[at]?.add(ids[line] ?? 0));
    for (const line of lone) {
      const at = Math.log2(maskOf(line));
      const isHeading =
        !namelessRows.has(book.row(line) - 1) ||
        LINE_COUNT.test(columns[at]?.texts[columns[at].ids[line] ?? 0] ?? '');
      if (isHeading && !held[at]?.has(columns[at]?.ids[line] ?? 0)) masks[line] = 0;
    }
  }
  const hasText = (line: number): boolean =>
    isNamed(line) || columns.some(({ ids }, at) => at > 0 && ids[line] !== 0);

  return {
    maskOf,
    shapeOf: (line) => maskOf(line) * 4 + Number(isNamed(line)) * 2 + Number(hasText(line)),
    keysOf: (line) => columns.filter((_, at) => maskOf(line) & (1 << at)),
    saysMore: (line, other) =>
      (maskOf(line) & ~maskOf(other)) !== 0 && (maskOf(other) & ~(completed[line] ?? 0)) === 0,
    hasProduct: (line) => (maskOf(line) & 1) === 1,
    lacksPeriod: (line) => (filled & ~maskOf(line) & periodBit) !== 0,
    saysNothing: (line) => !hasText(line),
    isStriking(line): boolean {
      const lacking = filled & ~maskOf(line);
      if (lacking & periodBit) return true;
      if (!hasText(line)) return filled > 1;
      if (!isNamed(line)) return false;
      return lacking & 1 ? lacking > 1 : (lacking & codeBits) !== 0;
    },
    isUncounted: (line) =>
      !isDdd && isNamed(line) && entryOf(line).isSkipped && entryOf(line).products.length === 0,
  };
}
