import type { Stratum } from '../checks/strata';
import { getOrCreate } from '../collections/getOrCreate';
import { groupBy } from '../collections/groupBy';
import type { Denominator } from '../figures/summaryLine';
import { daysIn, WHOLE_YEAR, type Months } from '../rows/months';
import { inBothYears, otherSide, type BothYears, type Side } from './bothYears';
import { matchReports, type Match, type Mismatch } from './matchReports';
import type { Report, ReportedYear } from './reports';

/** Why a report has no counterpart in the other year. */
export interface Apart {
  cause: Mismatch | 'source';
  /** Where the other year has the source, what it lacks of it that other sources do report. */
  lacking?: Mismatch;
}

/** The terms on which a report is set against the other year. Both years get the same. */
export interface Comparable {
  cause: null;
  /** Those that both years have reported, and that cut through no line's period. May be none. */
  months: Months;
  /** Those that either year has reported, but that cannot be compared. */
  monthsApart: Months;
  /** The year that has reported more days. */
  longer: Side;
  /** Before any share narrows it. */
  people: number | null;
  /** Market coverage × province share. */
  reach: number;
  /** False where either year has substance rows there. */
  hasProducts: boolean;
}

export type Ground = (report: Report, side: Side) => Apart | Comparable;

type Counted = Report & Denominator;
type Placed = Pick<Report, 'source' | 'sector' | 'level' | 'provinceId'>;

export function reachOf({ marketCoverage, provinceShare }: Denominator): number {
  return marketCoverage * provinceShare;
}

/** The population before any share narrows it. Rounded, so that equal populations stay equal. */
export function peopleOf(denominator: Denominator): number | null {
  const [{ population }, reach] = [denominator, reachOf(denominator)];
  return population === null || reach === 1
    ? population
    : Number((population / reach).toPrecision(12));
}

export function isWithin(period: Months, months: Months): boolean {
  return (period & ~months) === 0;
}

/** A source that delivered and has no sales has reported that it sold none of what it sells. */
function nilReports(own: ReportedYear, other: ReportedYear): Report[] {
  const placeOf = ({ source, sector, level, provinceId }: Placed): string =>
    `${sector}|${level}|${provinceId}|${source}`;
  const known = new Set(own.reports.map(placeOf));
  const sold = groupBy(other.reports, ({ source }) => source);
  return own.basis.deliveries.flatMap((delivery) => {
    if (delivery.months === 0 || known.has(placeOf(delivery))) return [];
    known.add(placeOf(delivery));
    const { source, year, sector, level, provinceId } = delivery;
    const classes = new Map(sold.get(source)?.map((one) => [one.atcClass, one]));
    const nil = { year, sector, level, provinceId, periods: new Set<Months>() };
    return Array.from(classes.values(), (like) => ({ ...like, ...nil }));
  });
}

/** The second year's. Where its strata have several, the first year's one, or else the largest. */
function commonValue(
  tied: BothYears<Counted[]>,
  valueOf: (one: Counted) => number | null,
): number | null {
  const { from, to } = inBothYears((side) => [
    ...new Set(tied[side].flatMap((one) => valueOf(one) ?? [])),
  ]);
  const candidates = to.length === 0 || (to.length > 1 && from.length === 1) ? from : to;
  return candidates.length > 0 ? Math.max(...candidates) : null;
}

/** A quarter or a year is never spread over its months, so one that is cut is left out whole. */
function alignedMonths(months: Months, periods: readonly Months[]): Months {
  const cut = periods.find((period) => period & months && !isWithin(period, months));
  return cut === undefined ? months : alignedMonths(months & ~cut, periods);
}

function comparableOf({ tied, witnesses }: Match<Counted>): Comparable {
  const all = [...witnesses.from, ...witnesses.to];
  const ofClass = new Set([...tied.from, ...tied.to]);
  const reported = inBothYears((side) =>
    witnesses[side].reduce((months, one) => months | one.reportedMonths, 0),
  );
  const months = alignedMonths(
    all.reduce((common, one) => common & one.reportedMonths, WHOLE_YEAR),
    all.flatMap((one) => (ofClass.has(one) ? [...one.periods] : [])),
  );
  return {
    cause: null,
    months,
    monthsApart: (reported.from | reported.to) & ~months,
    longer: daysIn(reported.from) > daysIn(reported.to) ? 'from' : 'to',
    people: commonValue(tied, peopleOf),
    reach: commonValue(tied, reachOf) ?? 1,
    hasProducts: [...ofClass].every(({ kind }) => kind === 'product'),
  };
}

/**
 * Says of each report that counts why it has no counterpart in the other year, or how it is compared
 * with it. Each source is set against itself. Strata that are not asked for are no evidence.
 */
export function findCommonGround(
  years: BothYears<ReportedYear>,
  isAsked: (stratum: Stratum) => boolean = (): boolean => true,
): Ground {
  const counted = inBothYears((side) =>
    [...years[side].reports, ...nilReports(years[side], years[otherSide(side)])]
      .filter(isAsked)
      .map((report) => ({
        ...report,
        ...years[side].termsOf(report),
        reportedMonths: years[side].monthsOf(report),
      }))
      .filter(({ counting }) => counting === 'counted'),
  );
  const classes = inBothYears((side) => new Set(counted[side].map(({ atcClass }) => atcClass)));
  const bySource = inBothYears((side) => groupBy(counted[side], ({ source }) => source));
  const matchNationally = matchReports(counted);
  const matchers = new Map<string, typeof matchNationally>();

  function judge(report: Report, side: Side): Apart | Comparable {
    const { source } = report;
    if (!bySource[otherSide(side)].has(source)) return { cause: 'source' };
    const match = getOrCreate(matchers, source, () =>
      matchReports(
        inBothYears((one) => bySource[one].get(source) ?? []),
        ({ atcClass }, one) => classes[one].has(atcClass),
      ),
    )(report, side);
    if (typeof match !== 'string') return comparableOf(match);
    return match === 'unsplit' || matchNationally(report, side) === match
      ? { cause: match }
      : { cause: 'source', lacking: match };
  }

  const verdicts = inBothYears(() => new Map<Report, Apart | Comparable>());
  return (report, side) => getOrCreate(verdicts[side], report, () => judge(report, side));
}
