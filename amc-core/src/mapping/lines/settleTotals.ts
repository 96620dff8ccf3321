import { checkTotals } from '../../reading/table/checkTotals';
import { textAt, type Column } from '../../reading/table/LineBook';
import { isSumOf, LineSums } from '../../reading/table/LineSums';
import {
  askIfTotal,
  findMarkedValues,
  judgeMarkedValues,
  totalValueKey,
  type MarkedValue,
  type SumContext,
} from '../../reading/table/markedTotals';
import { isTotalLabel, totalMarkOf, type TotalMark } from '../../reading/table/totalWords';
import { STRATUM_CODES } from '../strataWords';
import type { LabelEntry } from '../catalogue';
import { labelOf } from '../mappedLines';
import type { MappedTable } from '../openMappedTable';
import { settleAreaLevels } from './areaLevels';
import { createLineShapes } from './lineShapes';
import { findUnmarkedTotals } from './unmarkedTotals';

type LookUp = (label: string) => LabelEntry;

const MAX_ASKED_SINGLY = 5;

/** Splits the values that speak of a total into those that surely are one, and those that may be names. */
function findMarks(
  { book, describing, essential }: SumContext,
  table: MappedTable,
  lookUp: LookUp,
): { sure: MarkedValue[]; unsure: MarkedValue[] } {
  const [subject] = describing;
  const isNameless = (line: number): boolean =>
    subject?.ids[line] === 0 || table.namelessRows.has(book.row(line) - 1);
  const markIn = (column: Column, text: string): TotalMark | null => {
    const mark = totalMarkOf(text);
    if (!mark) return null;
    const isCode = Object.entries(STRATUM_CODES).some(
      ([field, codeOf]) => table.positions.get(field) === column.position && codeOf(text),
    );
    if (isCode || (column === subject && lookUp(text).isSkipped)) return 'possible';
    return essential.includes(column) && isTotalLabel(text) ? 'total' : mark;
  };
  const isRegistered = (line: number): boolean =>
    lookUp(labelOf(table, book.cells(line))).products.length > 0;

  const values = describing
    .flatMap((column) => findMarkedValues(book, column, (text) => markIn(column, text)))
    .map((value) =>
      value.column === subject
        ? {
            ...value,
            lines: value.lines.filter((line) => !isNameless(line) && !isRegistered(line)),
          }
        : value,
    );
  // In a pivot table, "Total Pharma" is a customer on a line without a name.
  const isSure = ({ mark, text, lines }: MarkedValue): boolean =>
    mark === 'total' || (mark === 'likely' && isTotalLabel(text) && lines.every(isNameless));
  const sure = values.filter(isSure);
  const taken = new Set(sure.flatMap(({ lines }) => lines));
  const unsure = values
    .filter((value) => !isSure(value))
    .map((value) => ({ ...value, lines: value.lines.filter((line) => !taken.has(line)) }))
    .filter(({ lines }) => lines.length > 0);
  return { sure, unsure };
}

/** A value such as "England" whose lines repeat the sum of all the column's other values. */
function findWholeValue(
  { book, essential }: SumContext,
  column: Column,
  isPart: (line: number) => boolean,
): Omit<MarkedValue, 'mark'> | null {
  if (column.texts.length < 3) return null;
  const sums = new Float64Array(column.texts.length);
  const parts = book.lines.filter(isPart);
  for (const line of parts) {
    const id = column.ids[line] ?? 0;
    sums[id] = (sums[id] ?? 0) + book.quantity(line);
  }
  const whole = sums.reduce((sum, one) => sum + one, 0);
  const answers = book.listing.answers;
  const isAnswered = Object.keys(answers).some((key) => key.startsWith(totalValueKey(column, '')));

  for (const [id, text] of column.texts.entries()) {
    const isDeclared = isAnswered && answers[totalValueKey(column, text)] === 'subtotal';
    const isHalf = Math.abs(2 * (sums[id] ?? 0) - whole) < Math.abs(whole) / 50;
    if (id === 0 || !(isDeclared || isHalf)) continue;
    const lines = parts.filter((line) => column.ids[line] === id);
    if (isDeclared && lines.length > 0) return { column, text, lines };
    const isOther = (line: number): boolean => isPart(line) && column.ids[line] !== id;
    const others = new LineSums(book, isOther, (line) => book.quantity(line));
    const own = new LineSums(
      book,
      (line) => isPart(line) && !isOther(line),
      (line) => book.quantity(line),
    );
    const agreeing = lines.filter((line) => {
      const [total, sum] = [own.alike(line, essential), others.alike(line, essential)];
      const isNear = total.quantity > 500 && Math.abs(sum.quantity / total.quantity - 1) < 0.02;
      return isNear || isSumOf(total.quantity, sum);
    });
    const hasSeveral = agreeing.some(
      (line) => others.alike(line, essential).lines > own.alike(line, essential).lines,
    );
    if (hasSeveral && agreeing.length * 2 > lines.length) return { column, text, lines };
  }
  return null;
}

/** Sets aside the totals, subtotals and headings. `places` are the columns that may name a whole. */
export function settleTotals(
  context: SumContext,
  table: MappedTable,
  lookUp: LookUp,
  places: readonly Column[],
  country: string,
): void {
  const { book } = context;
  const linesOf = (values: readonly { lines: number[] }[]): number[] =>
    values.flatMap(({ lines }) => lines);
  const { sure, unsure } = findMarks(context, table, lookUp);
  const shapes = createLineShapes(context, table, lookUp);
  const suspects = new Set(linesOf([...sure, ...unsure]));
  let unmarked = findUnmarkedTotals(context, shapes, (line) => suspects.has(line));

  const found = new Set(unmarked.proven);
  const isPlain = (line: number): boolean => !suspects.has(line) && !found.has(line);
  const { proven, declared } = judgeMarkedValues(context, unsure, isPlain);
  const marked = new Set(linesOf([...sure, ...proven, ...declared]));
  for (const column of places) {
    const isPart = (line: number): boolean => !marked.has(line) && !found.has(line);
    const levels = settleAreaLevels(context, column, isPart, country);
    for (const line of levels) marked.add(line);
    const value = levels.length > 0 ? null : findWholeValue(context, column, isPart);
    if (value && askIfTotal(book, value)) for (const line of value.lines) marked.add(line);
  }
  if (marked.size !== suspects.size || [...marked].some((line) => !suspects.has(line)))
    unmarked = findUnmarkedTotals(context, shapes, (line) => marked.has(line));

  const all = new Set([...marked, ...unmarked.proven, ...unmarked.stated]);
  const asked = unmarked.doubtful.flatMap((lines) =>
    lines.length > MAX_ASKED_SINGLY ? [lines] : lines.map((line) => [line]),
  );
  for (const lines of asked) {
    const key = book.fileKey('subtotal', lines[0]);
    const question = { key, variant: 'subtotal', choices: ['subtotal', 'sale'] };
    if (book.answer(question, lines) !== 'sale') for (const line of lines) all.add(line);
  }
  const stated = new Set([...linesOf([...sure, ...proven]), ...unmarked.stated]);
  for (const line of checkTotals(
    context,
    all,
    [...stated].sort((a, b) => a - b),
  ))
    all.delete(line);

  const worded = [...sure, ...proven].flatMap(({ column, lines }) =>
    lines.map((line) => ({ column, line })),
  );
  for (const { column, line } of worded.sort((a, b) => a.line - b.line)) {
    if (!all.has(line) || !book.isOpen(line)) continue;
    book.pass([line], 'subtotal', 'total');
    const place = { sheet: table.sheet.name, row: book.row(line), column: column.header };
    book.findings.add('total_skipped', place, { value: textAt(column, line) });
  }
  const sums = [...all].filter((line) => marked.has(line) || !shapes.isUncounted(line));
  book.pass(sums, 'subtotal', 'sum');
}
