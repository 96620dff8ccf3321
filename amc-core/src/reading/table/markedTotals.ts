import { getOrCreate } from '../../collections/getOrCreate';
import { textKey } from '../../sheets/textKey';
import { createKeyFinder } from './checkTotals';
import { textAt, type Column, type LineBook } from './LineBook';
import { isSumOf, LineSums, type Valuation } from './LineSums';
import type { TotalMark } from './totalWords';

/** The lines that have one value in one column, which may mean that they are totals. */
export interface MarkedValue {
  column: Column;
  text: string;
  mark: TotalMark;
  lines: number[];
}

export interface SumContext {
  book: LineBook;
  /** The columns that say what a line is about. The first is its product. */
  describing: readonly Column[];
  /** Those of them that give the product and the period. */
  essential: readonly Column[];
  /** Ways in which the file may have added its lines up. The first takes them as they stand. */
  valuations: readonly Valuation[];
}

export function findMarkedValues(
  book: LineBook,
  column: Column,
  markOf: (text: string) => TotalMark | null,
): MarkedValue[] {
  const marks = column.texts.map((text) => (text === '' ? null : markOf(text)));
  const values = new Map<number, MarkedValue>();
  for (const line of marks.some(Boolean) ? book.lines : []) {
    const id = column.ids[line] ?? 0;
    const mark = marks[id];
    if (!mark) continue;
    const text = textAt(column, line);
    getOrCreate(values, id, () => ({ column, text, mark, lines: [] })).lines.push(line);
  }
  const found = [...values.values()];
  // What every line says tells none from the others.
  return found[0]?.lines.length === book.lines.length && book.lines.length > 1 ? [] : found;
}

export function totalValueKey({ header }: Column, text: string): string {
  return `total:${textKey(header)}:${textKey(text).slice(0, 200)}`;
}

/** Whether the lines with a value are totals. Until that is answered they are held back. */
export function askIfTotal(book: LineBook, value: Omit<MarkedValue, 'mark'>): boolean {
  const { column, text, lines } = value;
  const question = {
    key: totalValueKey(column, text),
    variant: 'total_value',
    choices: ['subtotal', 'sale'],
    column: column.header,
    params: { column: column.header, value: text.slice(0, 80) },
  };
  return book.answer(question, lines) !== 'sale';
}

/** Tells by their sums which of the values that may be names mark totals, and asks about the rest. */
export function judgeMarkedValues(
  { book, describing, essential, valuations }: SumContext,
  values: readonly MarkedValue[],
  isPart: (line: number) => boolean,
): { proven: MarkedValue[]; declared: MarkedValue[] } {
  const result = { proven: [] as MarkedValue[], declared: [] as MarkedValue[] };
  if (values.length === 0) return result;
  const sums = valuations.map((valueOf) => new LineSums(book, isPart, valueOf));
  const keysOf = createKeyFinder(book, describing, isPart);
  const partsOf = (line: number): number => {
    const keys = keysOf(line);
    const narrow = keys.filter((column) => essential.includes(column));
    for (const sum of sums) {
      const found = [sum.alike(line, keys), sum.beside(line, -1), sum.beside(line, 1)].find((one) =>
        isSumOf(book.quantity(line), one),
      );
      const parts = found ?? sum.alike(line, narrow);
      if (isSumOf(book.quantity(line), parts)) return parts.lines;
    }
    return 0;
  };
  const judged = values.map((value) => {
    const sizes = value.lines.map(partsOf).filter((size) => size > 0);
    return { value, sizes, isMostlySum: sizes.length * 2 >= value.lines.length };
  });
  // One line that equals one other may be chance.
  const evidence = new Map<Column, number>();
  for (const { value, sizes, isMostlySum } of judged) {
    const weight = isMostlySum ? sizes.reduce((sum, size) => sum + size, 0) : 0;
    evidence.set(value.column, (evidence.get(value.column) ?? 0) + weight);
  }

  for (const { value, sizes, isMostlySum } of judged) {
    const { column, mark, lines, text } = value;
    const reply = book.listing.answers[totalValueKey(column, text)];
    const others = essential.filter((one) => one !== column);
    const hasParts = lines.some((line) => sums[0]?.alike(line, others).lines);
    const isPlain =
      mark === 'all' || (sizes.length === lines.length && (evidence.get(column) ?? 0) > 1);
    if (reply === 'sale') continue;
    if (isMostlySum && isPlain) result.proven.push(value);
    else if (!isMostlySum && !reply && (mark === 'possible' || (mark === 'likely' && !hasParts)))
      continue;
    else if (askIfTotal(book, value)) result.declared.push(value);
  }
  return result;
}
