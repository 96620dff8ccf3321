import { isBlankCell } from '../../sheets/cell';
import type { Column, LineBook } from './LineBook';
import { isSumOf, LineSums, type Valuation } from './LineSums';
import type { SumContext } from './markedTotals';

const MAX_ASKED_SINGLY = 10;

/** For a total, the columns in which it has a value that ordinary lines have too. */
export function createKeyFinder(
  book: LineBook,
  columns: readonly Column[],
  isPart: (line: number) => boolean,
): (line: number) => Column[] {
  const parts = book.lines.filter(isPart);
  const ordinary = columns.map(({ ids, texts }) => {
    const isHeld = new Uint8Array(texts.length);
    for (const line of parts) isHeld[ids[line] ?? 0] = 1;
    return isHeld;
  });
  return (line) => columns.filter(({ ids }, at) => ids[line] && ordinary[at]?.[ids[line] ?? 0]);
}

/**
 * Compares the `stated` ones of `all` totals with their lines, and asks where they differ.
 * Returns those that are said to be sales.
 */
export function checkTotals(
  { book, describing, valuations }: SumContext,
  all: ReadonlySet<number>,
  stated: readonly number[],
): number[] {
  if (all.size === 0) return [];
  const { amounts } = book.listing;
  const isPart = (line: number): boolean => !all.has(line);
  const keysOf = createKeyFinder(book, describing, isPart);
  const [subject] = describing;
  const asWritten: Valuation = (line) => book.quantity(line);

  const [firstPart, lastPart] = [book.lines.findIndex(isPart), book.lines.findLastIndex(isPart)];
  const isOutside = (line: number): boolean => line < firstPart || line > lastPart;
  const startsProduct = (line: number): boolean => subject?.ids[line] !== subject?.ids[line - 1];
  const plain = new LineSums(book, isPart, asWritten);
  const disagreeing = (lines: readonly number[], valueOf: Valuation): readonly number[] => {
    if (lines.length === 0) return lines;
    const strict = valueOf === valuations[0] ? plain : new LineSums(book, isPart, valueOf);
    // A product with one line often has no subtotal, so a run may begin with any product.
    const loose = new LineSums(book, isPart, valueOf, startsProduct);
    return lines.filter(
      (line) =>
        (isOutside(line) ? strict : loose).runSize(line) === 0 &&
        !isSumOf(book.quantity(line), strict.alike(line, keysOf(line))),
    );
  };

  let wrong = valuations.reduce(
    disagreeing,
    stated.filter((line) => amounts.some((at) => book.number(book.cells(line)[at]) !== null)),
  );
  // A total may add up only some of the columns.
  const filledIn = (line: number): number[] =>
    amounts.filter((position) => !isBlankCell(book.cells(line)[position]));
  for (const filled of wrong.slice(-MAX_ASKED_SINGLY).map(filledIn)) {
    if (filled.length < amounts.length)
      wrong = disagreeing(wrong, (line) => book.sumOf(line, filled));
  }

  const [grand] = [...all]
    .filter((line) => isOutside(line) && keysOf(line).length === 0)
    .sort((a, b) => Math.abs(asWritten(b)) - Math.abs(asWritten(a)));
  if (grand !== undefined) {
    const runSize = plain.runSize(grand);
    if (runSize === 0 || runSize === plain.whole.lines) book.statedTotal = asWritten(grand);
  }

  const groups = wrong.length > MAX_ASKED_SINGLY ? [wrong] : wrong.map((line) => [line]);
  return groups.flatMap((lines) => {
    const [line = 0] = lines;
    const keys = keysOf(line);
    const own =
      keys.length > 0 || line === grand
        ? plain.alike(line, keys)
        : plain.beside(line, line > firstPart ? -1 : 1);
    const question = {
      key: book.fileKey('total', line),
      variant: lines.length > 1 ? 'totals_differ' : 'total_differs',
      choices: ['lines', 'sale'],
      params: { total: asWritten(line), sum: own.quantity },
    };
    return book.answer(question, lines) === 'sale' ? lines : [];
  });
}
