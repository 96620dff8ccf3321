import { groupBy } from '../../collections/groupBy';
import { keyOf, type Column, type LineBook } from '../../reading/table/LineBook';
import { isSumOf, LineSums, type Valuation } from '../../reading/table/LineSums';
import type { SumContext } from '../../reading/table/markedTotals';
import type { LineShapes } from './lineShapes';

export interface UnmarkedTotals {
  proven: number[];
  /** They stand as totals do, but their sums are yet to be checked. */
  stated: number[];
  /** Each list is one question. */
  doubtful: number[][];
}

const RARE = 0.002;
const MAX_NESTING = 5;
const MAX_SHAPES_GROUPED = 12;

/** How many lines each line is the sum of: those beside it, or like it, that say more than it does. */
function findSums(
  { book, valuations }: SumContext,
  shapes: LineShapes,
  byShape: readonly (readonly number[])[],
  isTotal: (line: number) => boolean,
): Map<number, number> {
  const sizes = new Map<number, number>();
  const walk = (line: number, step: number, valueOf: Valuation): number => {
    const keys = shapes.keysOf(line);
    const total = book.quantity(line);
    const sum = { quantity: 0, lines: 0 };
    for (let at = line + step; at >= 0 && at < book.lines.length; at += step) {
      const isAlike = keys.every(({ ids }) => ids[at] === ids[line]);
      if (isTotal(at) || sizes.has(at)) {
        if (isSumOf(total, sum) || (keys.length > 0 && !isAlike && sum.lines > 0)) break;
        // Without a bound, a file of nothing but totals would be walked once for each.
        if (Math.abs(at - line) > 50 * (sum.lines + 1)) break;
        continue;
      }
      if (!isAlike || !shapes.saysMore(at, line)) break;
      sum.quantity += valueOf(at);
      sum.lines += 1;
      // A product's subtotal is of all its lines. Any other may begin anywhere.
      if (!shapes.hasProduct(line) && sum.lines > 1 && isSumOf(total, sum)) break;
    }
    return isSumOf(total, sum) ? sum.lines : 0;
  };

  for (const [rank, lines] of byShape.entries()) {
    const [first = 0] = lines;
    let left = lines.filter((line) => book.quantity(line) !== 0);
    for (let depth = 0; depth < MAX_NESTING; depth += 1) {
      const found = left.flatMap((line): [number, number][] => {
        const size = Math.max(
          ...valuations.flatMap((valueOf) => [walk(line, -1, valueOf), walk(line, 1, valueOf)]),
        );
        return size > 0 ? [[line, size]] : [];
      });
      for (const [line, size] of found) sizes.set(line, size);
      left = left.filter((line) => !sizes.has(line));
      if (found.length === 0) break;
    }
    if (left.length === 0 || (rank >= MAX_SHAPES_GROUPED && lines.length < 3)) continue;
    if (rank >= 4 * MAX_SHAPES_GROUPED) continue;
    const isPart = (at: number): boolean =>
      !isTotal(at) && !sizes.has(at) && shapes.saysMore(at, first);
    for (const valueOf of valuations) {
      const sums = new LineSums(book, isPart, valueOf);
      for (const line of left) {
        const sum = sums.alike(line, shapes.keysOf(line));
        if (!sizes.has(line) && isSumOf(book.quantity(line), sum)) sizes.set(line, sum.lines);
      }
    }
  }
  return sizes;
}

function commonDivisor(a: number, b: number): number {
  return b < 0.005 ? a : commonDivisor(b, a % b);
}

/** The chance that so many runs end with their sum. Small and round quantities do so readily. */
function chanceOfSums(book: LineBook, runs: readonly (readonly number[])[], count: number): number {
  const expected = runs.reduce((sum, run) => {
    const amounts = run.map((line) => Math.abs(book.quantity(line)));
    const largest = amounts.reduce((most, amount) => Math.max(most, amount), 1);
    return sum + Math.max(amounts.reduce(commonDivisor), 1) / largest;
  }, 0);
  let chance = 1;
  for (let nth = 1; nth <= count; nth += 1) chance *= expected / nth;
  return chance;
}

function runsOf(keys: readonly Column[], lines: readonly number[]): number[][] {
  const runs: number[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && keyOf(keys, run[0] ?? 0) === keyOf(keys, line)) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

/** Where all other products have a subtotal, a product's two equal lines may be a sale and its own. */
function findLoneSums(
  { book, describing, essential }: SumContext,
  isTotal: (line: number) => boolean,
): number[] {
  const runs = runsOf(
    essential.slice(0, 1),
    book.lines.filter((line) => !isTotal(line)),
  );
  const hasSubtotal = (run: readonly number[]): boolean => {
    const quantity = run.reduce((sum, line) => sum + book.quantity(line), 0);
    return [(run[0] ?? 0) - 1, (run.at(-1) ?? 0) + 1].some(
      (line) => isTotal(line) && isSumOf(book.quantity(line), { quantity, lines: run.length }),
    );
  };
  const repeats = (line: number, other: number): boolean =>
    book.quantity(line) !== 0 &&
    book.quantity(line) === book.quantity(other) &&
    describing.every(({ ids }) => ids[line] === 0 || ids[line] === ids[other]);
  const bare = runs.filter((run) => !hasSubtotal(run));
  const sums = bare.flatMap(([first = 0, second, third]) => {
    if (second === undefined || third !== undefined) return [];
    return repeats(second, first) ? [second] : repeats(first, second) ? [first] : [];
  });
  return runs.length > 1 && sums.length === bare.length ? sums : [];
}

/** Lines that end or begin a product's run with its sum, and say nothing that their neighbour does not. */
function findBareSums(
  { book, describing, valuations }: SumContext,
  keys: readonly Column[],
  lines: readonly number[],
): number[] {
  const runs = runsOf(keys, lines);
  const isSum = ([line = 0, ...parts]: readonly number[]): boolean =>
    book.quantity(line) !== 0 &&
    describing.every(({ ids }) => ids[line] === 0 || ids[line] === ids[parts[0] ?? 0]) &&
    valuations.some((valueOf) => {
      const quantity = parts.reduce((sum, part) => sum + valueOf(part), 0);
      return Math.abs(quantity - book.quantity(line)) < 0.01;
    });
  const long = runs.filter((run) => run.length > 2);
  const [feet = [], heads = []] = [long.map((run) => run.toReversed()), long].map((ordered) =>
    ordered.filter(isSum),
  );
  const found = feet.length >= heads.length ? feet : heads;
  // Among many products, a few such sums may be chance.
  const isFew = found.length * 2 < long.length && !found.some((run) => run.length > 6);
  if (isFew && chanceOfSums(book, long, found.length) > RARE) return [];
  const pairs = found.length > 0 ? runs.filter((run) => run.length === 2) : [];
  const ordered = pairs.map((run) => (found === feet ? run.toReversed() : run));
  const singles = ordered.every(isSum) ? ordered : [];
  return [...found, ...singles].map(([line = 0]) => line).sort((a, b) => a - b);
}

/**
 * Finds the subtotals and headings that no word marks. A sum alone may be chance, so lines are
 * judged together with all that leave the same cells empty.
 */
export function findUnmarkedTotals(
  context: SumContext,
  shapes: LineShapes,
  isTotal: (line: number) => boolean,
): UnmarkedTotals {
  const { book, essential } = context;
  const result: UnmarkedTotals = { proven: [], stated: [], doubtful: [] };
  const open = book.lines.filter((line) => !isTotal(line));
  const fullest = open.reduce((mask, line) => mask | shapes.maskOf(line), 0);
  const bare = open.filter((line) => (shapes.maskOf(line) | fullest) !== shapes.maskOf(line));
  const byShape = [...groupBy(bare, (line) => shapes.shapeOf(line)).values()].sort(
    ([a = 0], [b = 0]) => shapes.keysOf(b).length - shapes.keysOf(a).length,
  );
  const sizes = findSums(context, shapes, byShape, isTotal);

  for (const all of byShape) {
    const lines = all.filter((line) => book.quantity(line) !== 0);
    const [first = 0] = lines;
    const sums = lines.filter((line) => sizes.has(line));
    const others = lines.filter((line) => !sizes.has(line));
    const longest = sums.reduce((most, line) => Math.max(most, sizes.get(line) ?? 0), 0);
    const isStriking = shapes.isStriking(first);
    const isAlone = lines.length === 1 && first === open.at(-1);

    // One sale that equals one other is ordinary, where no other line has a subtotal.
    const isRepeat = longest === 1 && sums.length === 1 && open.length > 2;
    if (isRepeat && shapes.hasProduct(first) && !shapes.lacksPeriod(first)) continue;

    if (shapes.saysNothing(first) && (isStriking || isAlone)) {
      result.proven = result.proven.concat(sums);
      result.stated = result.stated.concat(others);
    } else if (sums.length * 2 < lines.length) {
      const long = sums.filter((line) => (sizes.get(line) ?? 0) > (lines.length > 20 ? 4 : 1));
      result.doubtful.push(long);
    } else if (
      others.length === 0 &&
      (longest > 1 ? isStriking || sums.length > 1 : isStriking && sums.length > 1)
    ) {
      result.proven = result.proven.concat(sums);
    } else if (isStriking && longest > 1) {
      result.proven = result.proven.concat(sums);
      result.stated = result.stated.concat(others.filter((line) => !shapes.isUncounted(line)));
    } else {
      result.doubtful.push(sums, longest > 1 ? others : []);
    }
  }

  const taken = new Set([...result.proven, ...result.stated, ...result.doubtful.flat()]);
  for (const keys of [essential.slice(0, 1), essential]) {
    const found = findBareSums(
      context,
      keys,
      open.filter((line) => !taken.has(line)),
    );
    for (const line of found) taken.add(line);
    result.doubtful.push(found);
  }
  result.doubtful.push(findLoneSums(context, (line) => isTotal(line) || taken.has(line)));
  // A line that is skipped moves no figure, whatever it is.
  const doubtful = result.doubtful.map((lines) =>
    lines.filter((line) => !shapes.isUncounted(line)),
  );
  const skippedSums = result.doubtful
    .flat()
    .filter((line) => shapes.isUncounted(line) && (sizes.get(line) ?? 0) > 1);
  return {
    ...result,
    proven: [...result.proven, ...skippedSums],
    doubtful: doubtful.filter((lines) => lines.length > 0),
  };
}
