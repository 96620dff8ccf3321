import { nameKey } from '../sheets/findHeaderRow';
import type { Product, SourceRow } from './row';

/** Months of one year, from 1 to 12. */
export interface MonthSpan {
  first: number;
  last: number;
}

/** A set of months, with a bit for each. */
export type Months = number;
export const WHOLE_YEAR: Months = 0xfff;

/** The `details` of a mapped or fixed row that describe its line, and not its product. */
const LINE_DETAIL = /^(?:PERIOD|SOURCE|QUANTITY|QUANTITY_UNIT|ORIGINAL_.+)$/;

export function monthsIn({ first, last }: MonthSpan): Months {
  return (1 << last) - (1 << (first - 1));
}

export function listMonths(months: Months): number[] {
  return Array.from({ length: 12 }, (_, index) => index + 1).filter(
    (month) => months & (1 << (month - 1)),
  );
}

/** `2023`, `2023-Q1`, `2023-01`, or `2023-01/2023-02`. */
export function periodText(year: number, { first, last }: MonthSpan): string {
  const month = (number: number): string => `${year}-${String(number).padStart(2, '0')}`;
  if (first === last) return month(first);
  if (last - first === 11) return String(year);
  return last - first === 2 && last % 3 === 0
    ? `${year}-Q${last / 3}`
    : `${month(first)}/${month(last)}`;
}

/** A row that was read with a mapping always has a period. No other row has one. */
export function periodOf(row: SourceRow): string | undefined {
  return row.kind === 'product' ? row.details?.PERIOD : undefined;
}

export function isMappedRow(row: SourceRow): boolean {
  return periodOf(row) !== undefined;
}

export function monthsOf(row: SourceRow): Months {
  const period = periodOf(row);
  if (period === undefined || period.length === 4) return WHOLE_YEAR;
  if (period[5] === 'Q') return 0b111 << (3 * (Number(period[6]) - 1));
  return monthsIn({ first: Number(period.slice(5, 7)), last: Number(period.slice(-2)) });
}

export function sourceNameOf(row: SourceRow): string {
  return (row.kind === 'product' && row.details?.SOURCE) || '';
}

/** Null stands for every source: a row in our own layout is all that was sold of its product. */
export function sourceOf(row: SourceRow): string | null {
  return isMappedRow(row) ? nameKey(sourceNameOf(row)) : null;
}

/** The months that rows hold, by their source. */
export class HeldMonths {
  private readonly bySource = new Map<string | null, Months>();

  add(row: SourceRow): void {
    const source = sourceOf(row);
    this.bySource.set(source, (this.bySource.get(source) ?? 0) | monthsOf(row));
  }

  /** Whether the row shares a month and a source with them. */
  meets(row: SourceRow): boolean {
    const source = sourceOf(row);
    if (source === null || this.bySource.has(null)) return this.bySource.size > 0;
    return ((this.bySource.get(source) ?? 0) & monthsOf(row)) !== 0;
  }

  /** Whether another source holds one of the row's months. */
  isSharedWithOther(row: SourceRow): boolean {
    const [source, months] = [sourceOf(row), monthsOf(row)];
    for (const [other, held] of this.bySource) if (other !== source && held & months) return true;
    return false;
  }
}

export function withoutLineDetails(details: Product['details']): Product['details'] {
  const kept = Object.entries(details ?? {}).filter(([name]) => !LINE_DETAIL.test(name));
  return kept.length > 0 ? Object.fromEntries(kept) : null;
}
