import { getOrCreate } from '../../collections/getOrCreate';
import { keyOf, type Column, type LineBook } from './LineBook';

/** Some lines, added up. */
export interface Sum {
  quantity: number;
  lines: number;
}

/** What a line adds to a total. A file's totals may leave out hidden lines, or be net of returns. */
export type Valuation = (line: number) => number;

const MAX_GROUPINGS = 24;

/** Each line may have been rounded, but never by more than a thousandth of the total in all. */
export function isSumOf(total: number, { quantity, lines }: Sum): boolean {
  const ofLines = Math.min(lines / 2, Math.abs(total) / 1000);
  const ofTotal = Number.isInteger(quantity) ? 0 : Number.isInteger(total) ? 0.5 : 0.051;
  return lines > 0 && Math.abs(total - quantity) <= Math.max(ofLines, ofTotal) + 1e-6;
}

const cents = (value: number): number => Math.round(value * 100);

/** The sums that a total may stand for: of a run of lines beside it, or of the lines like it. */
export class LineSums {
  /** Of the lines before each line. */
  private readonly before: Sum[] = [{ quantity: 0, lines: 0 }];
  /** The places where a run may begin or end, by the sum before them. */
  private readonly breaks = new Map<number, Sum>();
  private readonly groupings = new Map<string, Map<number, Sum>>();

  constructor(
    private readonly book: LineBook,
    private readonly isPart: (line: number) => boolean,
    private readonly valueOf: Valuation,
    startsGroup: (line: number) => boolean = () => false,
  ) {
    let sum: Sum = { quantity: 0, lines: 0 };
    for (const line of book.lines) {
      const followsGap = line === 0 || book.row(line) > book.row(line - 1) + 1;
      if (followsGap || !isPart(line) || startsGroup(line))
        this.breaks.set(cents(sum.quantity), sum);
      if (isPart(line)) sum = { quantity: sum.quantity + valueOf(line), lines: sum.lines + 1 };
      this.before.push(sum);
    }
    this.breaks.set(cents(sum.quantity), sum);
  }

  get whole(): Sum {
    return this.between(0, this.book.lines.length);
  }

  /** The lines next to a total, up to the next line that is no part. */
  beside(line: number, step: 1 | -1): Sum {
    let end = line + step;
    while (end >= 0 && end < this.book.lines.length && this.isPart(end)) end += step;
    return step === 1 ? this.between(line, end) : this.between(end + 1, line);
  }

  /** The lines that have this line's values in these columns. */
  alike(line: number, columns: readonly Column[]): Sum {
    const name = columns.map(({ position }) => position).join();
    const none = { quantity: 0, lines: 0 };
    if (!this.groupings.has(name) && this.groupings.size >= MAX_GROUPINGS) return none;
    const sums = getOrCreate(this.groupings, name, () => {
      const byKey = new Map<number, Sum>();
      for (const part of this.book.lines) {
        if (!this.isPart(part)) continue;
        const sum = getOrCreate(byKey, keyOf(columns, part), () => ({ ...none }));
        sum.quantity += this.valueOf(part);
        sum.lines += 1;
      }
      return byKey;
    });
    return sums.get(keyOf(columns, line)) ?? none;
  }

  /** How many lines beside it add up to a line's quantity; 0 if no run does. */
  runSize(line: number): number {
    const total = this.book.quantity(line);
    const here = this.between(0, line);
    const runs = [this.beside(line, -1), this.beside(line, 1), here, this.whole];
    for (const step of [-1, 1]) {
      const end = this.breaks.get(cents(here.quantity + step * total));
      if (end) runs.push({ quantity: total, lines: step * (end.lines - here.lines) });
    }
    return runs.find((run) => isSumOf(total, run))?.lines ?? 0;
  }

  private between(start: number, end: number): Sum {
    const [from, to] = [this.before[start], this.before[end]];
    if (!from || !to) return { quantity: 0, lines: 0 };
    return { quantity: to.quantity - from.quantity, lines: to.lines - from.lines };
  }
}
