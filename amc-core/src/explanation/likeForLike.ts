import type { BlockLine } from '../blocks';
import type { Stratum } from '../checks/strata';
import { getOrCreate } from '../collections/getOrCreate';
import type { CoveredLine } from '../figures/summaryLine';
import { totalOf } from '../figures/totals';
import type { YearBasis } from '../sources/basis';
import type { Focus } from '../sources/focus';
import { inBothYears, type BothYears } from './bothYears';
import { findCommonGround, isWithin, peopleOf, reachOf } from './commonGround';
import type { Apart, Comparable } from './commonGround';
import { createReportList } from './reports';

export type Difference = 'sources' | 'months' | 'strata';

export interface AlignedLine extends CoveredLine {
  /** If so, its days and shares are those that both years are put over. */
  isCompared: boolean;
  /** What keeps it out, or changes its denominator. */
  differences: Difference[];
}

export interface YearLines {
  basis: YearBasis;
  /** Of all sources. Both years' must be of one edition. */
  lines: readonly BlockLine[];
}

function differencesOf(ground: Apart | Comparable, reach: number, market: number): Difference[] {
  if (ground.cause !== null) return [ground.cause === 'source' ? 'sources' : 'strata'];
  const differences: Difference[] = ground.monthsApart ? ['months'] : [];
  // Shares follow from who reported, and a year that is narrowed by neither names no cause.
  if (reach !== ground.reach && reach !== 1) differences.push(market < 1 ? 'sources' : 'strata');
  return differences;
}

/** Both years' counted lines, summed over sources, periods and provinces, on their common ground. */
export function alignYears(
  years: BothYears<YearLines>,
  isAsked: (stratum: Stratum) => boolean = (): boolean => true,
  focus?: Focus,
): BothYears<AlignedLine[]> {
  const lists = inBothYears(() => createReportList());
  const noted = inBothYears((side) =>
    years[side].lines.map((line) => ({ line, report: lists[side].note(line, line.level, line) })),
  );
  const reported = inBothYears((side) => lists[side].under(years[side].basis, focus));
  const groundOf = findCommonGround(reported, isAsked);

  return inBothYears((side) => {
    const aligned = new Map<string, AlignedLine>();
    for (const { line, report } of noted[side]) {
      const terms = reported[side].termsOf(report);
      if (line.leftOut || terms.counting !== 'counted' || !isAsked(line)) continue;
      const ground = groundOf(report, side);
      const isCompared = ground.cause === null && isWithin(line.months, ground.months);
      const people = peopleOf(terms);
      const population = isCompared ? people && people * ground.reach : null;
      const reportedMonths = isCompared ? ground.months : 0;
      const differences = differencesOf(ground, reachOf(terms), terms.marketCoverage);
      const { year, sector, level, kind, atc5, route, amClass, aware } = line;
      const key = `${sector}|${level}|${atc5}|${route}|${aware}|${population}|${reportedMonths}|${differences.join()}`;
      const sum = getOrCreate(aligned, key, () => ({
        ...{ year, sector, level, kind, atc5, route, amClass, aware },
        ...{ provinceId: null, leftOut: null, ddd: 0, packages: 0, records: 0, rows: 0 },
        ...{ population, reportedMonths, marketCoverage: 1, provinceShare: 1 },
        isCompared,
        differences,
      }));
      sum.ddd += line.ddd;
    }
    return [...aligned.values()];
  });
}

/** In DID, or in DDD where either year lacks a population. Null where there was no use before. */
export function changeBetween(lines: BothYears<readonly CoveredLine[]>): number | null {
  const { from, to } = inBothYears((side) => totalOf(lines[side]));
  const didAfter = lines.to.length === 0 ? 0 : to.did;
  const [before, after] =
    from.did === null || didAfter === null ? [from.ddd, to.ddd] : [from.did, didAfter];
  return before > 0 ? after / before - 1 : null;
}
