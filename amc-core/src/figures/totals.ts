import { countedLines } from './scope';
import type { CoveredLine, SummaryLine } from './summaryLine';

// The method counts 365 days in leap years too.
const DAYS_PER_YEAR = 365;

export interface Total {
  ddd: number;
  /** Null where a line has no denominator, or where there is no line: no data is not 0 DID. */
  did: number | null;
  packages: number;
}

/** DDD per 1000 inhabitants per day. */
export function didOf(ddd: number, population: number | null): number | null {
  return population ? (ddd * 1000) / (DAYS_PER_YEAR * population) : null;
}

/** Each line goes over its own denominator: populations are never added or averaged. */
export function totalOf(lines: readonly CoveredLine[]): Total {
  const counted = countedLines(lines);
  const total: Total = { ddd: 0, did: counted.length > 0 ? 0 : null, packages: 0 };
  for (const line of counted) {
    const did = didOf(line.ddd, line.population);
    total.ddd += line.ddd;
    total.did = total.did === null || did === null ? null : total.did + did;
    total.packages += line.packages;
  }
  return total;
}

export function sumDdd(lines: readonly Pick<SummaryLine, 'ddd'>[]): number {
  return lines.reduce((sum, line) => sum + line.ddd, 0);
}

export function ratioOf(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}
