import { listMonths, monthText } from '../../rows/months';
import type { SaleRow } from '../../rows/row';
import type { FindingList } from '../FindingList';
import { monthOfWeek } from './parsePeriod';

const DAY_MS = 86_400_000;
const FEWEST_DAYS = 5;
const DAILY_SHARE = 0.6;
const SHORTEST_GAP_DAYS = 7;

function monthAt(day: number): string {
  const date = new Date(day * DAY_MS);
  return monthText(date.getUTCFullYear(), date.getUTCMonth() + 1);
}

/**
 * Warns where a weekly or daily series begins or ends within a month, since DID counts whole months.
 * Scattered invoices are no series: their dates say nothing of the days that are covered.
 */
export function reportPartMonths(rows: readonly SaleRow[], findings: FindingList): void {
  const [weeks, days] = [new Set<number>(), new Set<number>()];
  for (const { year, months, lineMark } of rows) {
    const [, isWeek, number] = /^(W?)(\d+)/.exec(lineMark ?? '') ?? [];
    if (isWeek) weeks.add(year * 100 + Number(number));
    else if (number)
      days.add(Date.UTC(year, (listMonths(months)[0] ?? 1) - 1, Number(number)) / DAY_MS);
  }
  const partial = new Set<string>();
  for (const step of weeks.size > 0 ? [-1, 1] : []) {
    const edge = step < 0 ? Math.min(...weeks) : Math.max(...weeks);
    const [year, week] = [Math.floor(edge / 100), edge % 100];
    const month = monthOfWeek(week, year);
    if (month && monthOfWeek(week + step, year) === month) partial.add(monthText(year, month));
  }
  const [first, last] = [Math.min(...days), Math.max(...days)];
  if (days.size >= FEWEST_DAYS && days.size >= DAILY_SHARE * (last - first + 1)) {
    if (monthAt(first - SHORTEST_GAP_DAYS) === monthAt(first)) partial.add(monthAt(first));
    if (monthAt(last + SHORTEST_GAP_DAYS) === monthAt(last)) partial.add(monthAt(last));
  }
  for (const month of partial) findings.add('part_month', {}, { month });
}
