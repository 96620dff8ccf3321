import type { Stratum } from '../checks/strata';
import { groupBy } from '../collections/groupBy';
import { listMonths, WHOLE_YEAR, type Months } from '../rows/months';
import type { Delivery, YearBasis } from '../sources/basis';
import { claimKey } from '../sources/counting';
import { createFocusedTerms, type Focus } from '../sources/focus';
import type { Sold } from '../sources/terms';
import { coverWith } from './coverLines';
import { isInScope } from './scope';
import type { CoveredLine, PeriodLine } from './summaryLine';
import { totalOf } from './totals';

export interface MonthFigures {
  /** From 1 to 12. */
  month: number;
  /** Null where nobody has reported the month on its own. */
  ddd: number | null;
  did: number | null;
  /** Each over the month's days and the reach of the month's reporters. */
  lines: CoveredLine[];
  /** Those of the year that have not reported the month, or only within a longer period. */
  missingSources: string[];
  /** Some are missing, and it is not simply a month that nobody has reported. */
  lacksSource: boolean;
}

export interface MonthlyQuestion {
  focus?: Focus;
  /** With the strata, it decides whose reports the months wait for. */
  scope: string;
  isAskedStratum?: (stratum: Stratum) => boolean;
  isAsked?: (line: PeriodLine) => boolean;
}

function placeOf({ source, sector, level, provinceId }: Omit<Delivery, 'months'>): string {
  return `${sector}|${level}|${provinceId}|${source}`;
}

function isOneMonth(months: Months): boolean {
  return (months & (months - 1)) === 0;
}

function monthsByPlace(some: readonly Delivery[]): (place: Omit<Delivery, 'months'>) => Months {
  const months = new Map<string, Months>();
  for (const one of some) months.set(placeOf(one), (months.get(placeOf(one)) ?? 0) | one.months);
  return (place) => months.get(placeOf(place)) ?? 0;
}

function claimsOf<One extends Sold>(sales: readonly One[]): One[] {
  return [...new Map(sales.map((one) => [claimKey(one), one])).values()];
}

/**
 * The twelve months of a year, or none where it has no monthly lines. `lines` are all that the year
 * holds. The tier that counts is the year's, so no month falls back on another.
 */
export function monthlyFigures(
  lines: readonly PeriodLine[],
  basis: YearBasis,
  { focus, scope, isAskedStratum, isAsked }: MonthlyQuestion,
): MonthFigures[] {
  const claims = claimsOf(lines);
  const yearTerms = createFocusedTerms(basis, claims, focus);
  const isWanted = (sold: Sold): boolean =>
    (isAskedStratum?.(sold) ?? true) && yearTerms(sold).counting === 'counted';
  const inScope = lines.filter((line) => isInScope(line, scope));
  const monthly = inScope.filter((line) => isOneMonth(line.months) && isWanted(line));
  if (monthly.length === 0) return [];

  // A year that was locked without deliveries has reported the months in which it has lines.
  const deliveries: readonly Delivery[] =
    basis.deliveries.length > 0
      ? basis.deliveries
      : [...new Map(lines.map((one) => [`${one.months}|${placeOf(one)}`, one])).values()];
  const delivered = monthsByPlace(deliveries);
  const lumped = monthsByPlace(inScope.filter(({ months }) => !isOneMonth(months)));

  // A source of other medicines says nothing about these. One without any line has reported nil.
  const sellers = new Set(lines.map(({ source }) => source));
  const sold = groupBy(claimsOf(inScope), ({ source }) => source);
  const reporters = claimsOf(
    deliveries
      .filter(({ months }) => months !== 0)
      .flatMap((delivery): Sold[] => {
        const kinds = sellers.has(delivery.source)
          ? (sold.get(delivery.source) ?? [])
          : [{ atc5: 'J01', amClass: 'ATB' as const }];
        return kinds.map(({ atc5, amClass }) => ({ ...delivery, atc5, amClass }));
      }),
  ).filter(isWanted);
  const byMonth = groupBy(monthly, ({ months }) => months);

  return listMonths(WHOLE_YEAR).map((month) => {
    const only: Months = 1 << (month - 1);
    const hasReported = (place: Sold): boolean => (delivered(place) & ~lumped(place) & only) !== 0;
    const ofMonth = deliveries.map((one) => ({ ...one, months: one.months & ~lumped(one) & only }));
    const termsOf = createFocusedTerms(
      { ...basis, deliveries: ofMonth },
      claims,
      focus,
      claims.filter(hasReported),
    );
    const own = coverWith(
      (byMonth.get(only) ?? []).filter((one) => !(lumped(one) & only) && (isAsked?.(one) ?? true)),
      (line) => ({ ...termsOf(line), reportedMonths: only }),
    );
    const missing = reporters.filter(
      (one) => !hasReported(one) && !(yearTerms(one).reportedMonths & ~lumped(one) & only),
    );
    const missingSources = [...new Set(missing.map(({ source }) => source))].sort();
    const present = reporters.filter(hasReported);
    const isGap = own.length === 0 && present.length === 0;
    const lacksSource = missing.some((one) => !isGap || lumped(one) & only);
    const figures = { month, lines: own, missingSources, lacksSource };
    if (isGap) return { ...figures, ddd: null, did: null };
    const hasPeople = present.every((one) => termsOf(one).population !== null);
    const { ddd, did } = own.length > 0 ? totalOf(own) : { ddd: 0, did: hasPeople ? 0 : null };
    return { ...figures, ddd, did };
  });
}
