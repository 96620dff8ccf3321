import { DAYS_PER_YEAR, daysIn, WHOLE_YEAR, type Months } from '../rows/months';
import { countedLines } from './scope';
import type { CoveredLine, Denominator, SummaryLine } from './summaryLine';

export interface Total {
  ddd: number;
  /** Null where a line has no denominator, or where there is no line: no data is not 0 DID. */
  did: number | null;
  packages: number;
}

/** DDD per 1000 inhabitants per day. */
export function didOf(
  ddd: number,
  { population, reportedMonths }: Pick<Denominator, 'population' | 'reportedMonths'>,
): number | null {
  return population ? (ddd * 1000) / (daysIn(reportedMonths) * population) : null;
}

/** Each line goes over its own denominator: populations are never added or averaged. */
export function totalOf(lines: readonly CoveredLine[]): Total {
  const counted = countedLines(lines);
  const total: Total = { ddd: 0, did: counted.length > 0 ? 0 : null, packages: 0 };
  for (const line of counted) {
    const did = didOf(line.ddd, line);
    total.ddd += line.ddd;
    total.did = total.did === null || did === null ? null : total.did + did;
    total.packages += line.packages;
  }
  return total;
}

/** How much of a year, a market and a country a figure rests on. */
export interface Extent {
  /** Those that any source has reported. */
  months: Months;
  /** The part of the DID that stands for days that were not reported. */
  estimatedShare: number | null;
  /** The least of any stratum. */
  marketCoverage: number;
  provinceShare: number;
}

export function extentOf(lines: readonly CoveredLine[]): Extent {
  const counted = countedLines(lines);
  const hasDid = counted.every(({ population }) => population !== null);
  const extent: Extent = { months: 0, estimatedShare: null, marketCoverage: 1, provinceShare: 1 };
  let [rate, estimated] = [0, 0];
  for (const line of counted) {
    const days = daysIn(line.reportedMonths);
    const own = line.ddd / days / ((hasDid && line.population) || 1);
    rate += own;
    estimated += own * (1 - days / DAYS_PER_YEAR);
    extent.months |= line.reportedMonths;
    extent.marketCoverage = Math.min(extent.marketCoverage, line.marketCoverage);
    extent.provinceShare = Math.min(extent.provinceShare, line.provinceShare);
  }
  if (counted.length > 0) extent.estimatedShare = estimated === 0 ? 0 : ratioOf(estimated, rate);
  return extent;
}

export function isPartYear(lines: readonly CoveredLine[]): boolean {
  return lines.some(({ reportedMonths }) => reportedMonths !== WHOLE_YEAR);
}

export type Weigh = (lines: readonly CoveredLine[]) => number;

/** What shares of these lines go by: DID where each has a denominator, and otherwise DDD. */
export function scaleOf(all: readonly CoveredLine[]): Weigh {
  const [first] = all;
  // Over one denominator the two agree, and DDD add up with less rounding.
  const isUniform = all.every(
    ({ population, reportedMonths }) =>
      population === first?.population && reportedMonths === first.reportedMonths,
  );
  if (isUniform || all.some((line) => line.population === null || line.isSharedByDdd))
    return sumDdd;
  return (lines) => lines.reduce((sum, line) => sum + (didOf(line.ddd, line) ?? 0), 0);
}

export function sumDdd(lines: readonly Pick<SummaryLine, 'ddd'>[]): number {
  return lines.reduce((sum, line) => sum + line.ddd, 0);
}

export function ratioOf(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}
