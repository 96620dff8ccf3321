import { getOrCreate } from '../../collections/getOrCreate';
import { keyOf, type Column, type LineBook } from './LineBook';

export interface PastedBlock {
  /** The first line of what it repeats. */
  original: number;
  lines: number[];
}

interface Occurrences {
  first: number;
  last: number;
  count: number;
}

const MAX_BLOCKS_ASKED = 10;
const NEGLIGIBLE_CHANCE = 1e-3;

/**
 * Runs of lines that repeat earlier ones cell for cell, and in the same order. Equal sales are
 * ordinary, so a run must be too long or too varied to be chance.
 */
export function findPastedBlocks(
  book: LineBook,
  subject: Column,
  reference?: Column,
): PastedBlock[] {
  const { lines, listing } = book;
  const columns = listing.headers.map((_, position) => book.column(position));
  const keys = new Float64Array(lines.length).map((_, line) => keyOf(columns, line));
  const repeated = new Set(keys.toSorted().filter((key, at, sorted) => key === sorted[at - 1]));
  if (repeated.size === 0) return [];
  const seen = new Map<number, Occurrences>();
  const previous = new Int32Array(lines.length);
  // A line that stands once has none.
  const occurrences = lines.map((line) => {
    const key = keys[line] ?? 0;
    if (!repeated.has(key)) return undefined;
    const found = getOrCreate(seen, key, () => ({ first: line, last: line, count: 0 }));
    previous[line] = found.last;
    found.last = line;
    found.count += 1;
    return found;
  });

  const lengthFrom = (original: number, copy: number): number => {
    let length = 0;
    while (original + length < copy && keys[original + length] === keys[copy + length]) length += 1;
    return length;
  };
  const followsHeader = (line: number): boolean => {
    const above = listing.sheet.rows[book.row(line) - 2];
    return above?.[subject.position] === subject.header;
  };
  const isPasted = ({ original, lines: block }: PastedBlock): boolean => {
    const [start = 0] = block;
    if (block.every((line) => book.quantity(line) === 0)) return false;
    const kinds = [...new Set(block.flatMap((line) => occurrences[line] ?? []))];
    if (kinds.length < 2) return false;
    const isWholeTable = original === 0 && block.length === start && lines.length <= 2 * start + 1;
    if (isWholeTable || followsHeader(start)) return true;
    if (reference && block.every((line) => reference.ids[line] !== 0)) return true;
    const subjects = new Set(block.map((line) => subject.ids[line])).size;
    const rare = kinds.filter(({ count }) => count <= 3).length;
    const chance = kinds.reduce(
      (product, { first, last, count }) => (product * (count - 1)) / (last - first),
      lines.length ** 2,
    );
    return rare >= (subjects > 1 ? 3 : 5) || chance < NEGLIGIBLE_CHANCE;
  };

  const blocks: PastedBlock[] = [];
  for (let line = 0; line < lines.length; line += 1) {
    const [first = line, latest = line] = [occurrences[line]?.first, previous[line]];
    if (first === line) continue;
    const original = lengthFrom(first, line) >= lengthFrom(latest, line) ? first : latest;
    const block = { original, lines: lines.slice(line, line + lengthFrom(original, line)) };
    if (isPasted(block)) blocks.push(block);
    line += block.lines.length - 1;
  }
  return blocks;
}

export function settlePastedBlocks(book: LineBook, blocks: readonly PastedBlock[]): void {
  const together = { original: blocks[0]?.original ?? 0, lines: blocks.flatMap((b) => b.lines) };
  for (const { original, lines } of blocks.length > MAX_BLOCKS_ASKED ? [together] : blocks) {
    if (!lines.some((line) => book.isOpen(line))) continue;
    const question = {
      key: book.fileKey('pasted', lines[0]),
      variant: 'pasted',
      choices: ['leave_out', 'count'],
      params: {
        first: book.row(lines[0] ?? 0),
        last: book.row(lines.at(-1) ?? 0),
        original: book.row(original),
      },
    };
    if (book.answer(question, lines) === 'leave_out') book.pass(lines, 'filtered', 'pasted');
  }
}
