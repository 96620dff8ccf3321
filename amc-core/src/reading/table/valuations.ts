import { isHiddenLine } from './hiddenLines';
import type { LineBook } from './LineBook';
import type { Valuation } from './LineSums';
import type { PastedBlock } from './pastedBlocks';

/** The lines as they stand and in each of the `others` ways, with and without the doubtful rows. */
export function listValuations(
  book: LineBook,
  blocks: readonly PastedBlock[],
  others: readonly Valuation[] = [],
): Valuation[] {
  const copies = new Set(blocks.flatMap(({ lines }) => lines));
  const omissions: ((line: number) => boolean)[] = [];
  if (copies.size > 0) omissions.push((line) => copies.has(line));
  if (book.listing.sheet.hiddenRows?.size) omissions.push((line) => isHiddenLine(book, line));
  return omissions.reduce(
    (valuations, isOmitted) => [
      ...valuations,
      ...valuations.map((valueOf) => (line: number) => (isOmitted(line) ? 0 : valueOf(line))),
    ],
    [(line: number): number => book.quantity(line), ...others],
  );
}
