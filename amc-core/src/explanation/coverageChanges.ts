import type { AtcClass, Level, Sector } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import type { Months } from '../rows/months';
import { inBothYears, type Side } from './bothYears';
import type { Apart, Comparable } from './commonGround';
import type { Report } from './reports';

export const COVERAGE_CAUSES = [
  'source',
  'months',
  'reach',
  'class',
  'stratum',
  'province',
  'unsplit',
] as const;
export type CoverageCause = (typeof COVERAGE_CAUSES)[number];

/** What one difference in coverage adds to the change. A field that does not define it is null. */
export interface CoverageChange {
  cause: CoverageCause;
  /** The year that reports it. For months, the one with more days; for reach, the second. */
  side: Side;
  source: string | null;
  sector: Sector | null;
  level: Level | null;
  provinceId: number | null;
  /** Those that cannot be compared, where months are the cause. */
  months: Months;
  atcClasses: AtcClass[];
  did: number;
}

type Identity = Omit<CoverageChange, 'atcClasses' | 'did'>;
type Reason = Apart | Comparable | 'reach';

export interface CoverageChanges {
  /** `did` is the part of that year's DID that has no counterpart. */
  add(report: Report, side: Side, reason: Reason, did: number): void;
  list(): CoverageChange[];
}

function identify(report: Report, side: Side, reason: Reason): Identity {
  const blank = { side, source: null, sector: null, level: null, provinceId: null, months: 0 };
  const { source, sector, level, provinceId } = report;
  if (reason === 'reach') return { cause: 'reach', ...blank, side: 'to' };
  if (reason.cause === null)
    return { cause: 'months', ...blank, side: reason.longer, source, months: reason.monthsApart };
  const lacking = reason.lacking ?? reason.cause;
  return {
    cause: reason.cause,
    ...blank,
    ...(reason.cause === 'source' && { source }),
    ...((lacking === 'stratum' || lacking === 'unsplit') && { sector, level }),
    ...(lacking === 'province' && { provinceId }),
  };
}

export function createCoverageChanges(): CoverageChanges {
  const changes = new Map<string, CoverageChange>();
  function changeOf(report: Report, side: Side, reason: Reason): CoverageChange {
    const which = identify(report, side, reason);
    const { atcClass } = report;
    const key = JSON.stringify([which, which.cause === 'class' && atcClass]);
    const change = getOrCreate(changes, key, (): CoverageChange => {
      return { ...which, atcClasses: [], did: 0 };
    });
    if (atcClass && !change.atcClasses.includes(atcClass)) change.atcClasses.push(atcClass);
    return change;
  }

  // A report has thousands of sales, and at most two reasons.
  const known = inBothYears(() => new Map<Report, Map<Reason, CoverageChange>>());
  return {
    add(report, side, reason, did): void {
      const own = getOrCreate(known[side], report, () => new Map<Reason, CoverageChange>());
      const change = getOrCreate(own, reason, () => changeOf(report, side, reason));
      change.did += side === 'to' ? did : -did;
    },
    list: () => [...changes.values()],
  };
}
