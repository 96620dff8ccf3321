import { strataOverlap, type Stratum } from '../checks/strata';
import { atcClassOf, type AmClass } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import { groupBy } from '../collections/groupBy';
import type { Denominator } from '../figures/summaryLine';
import { findPopulation } from '../population/denominators';
import type { Population } from '../population/population';
import { WHOLE_YEAR, type Months } from '../rows/months';
import type { Delivery, YearBasis } from './basis';
import { claimKey, createCounting, type Claim, type Counting } from './counting';
import { findMarketShare } from './marketShares';

/** Anything that was sold: a line, or a row at one level. */
export interface Sold extends Claim {
  year: number;
  atc5: string;
}

/** On what terms sales join a year's figures. */
export interface Terms extends Denominator {
  counting: Counting;
  /** The reporting provinces whose populations DID waits for. */
  provincesWanted: number[];
}

export type TermsOf = (sold: Sold) => Terms;

/** From here up, the provinces that reported stand for the whole country. */
const NEARLY_ALL = 0.95 - 1e-12;

function union(deliveries: readonly Delivery[]): Months {
  return deliveries.reduce((all, { months }) => all | months, 0);
}

/** Of one source's deliveries. Lines without a province belong to all that it reported. */
function reportedMonths(
  deliveries: readonly Delivery[],
  { sector, level, provinceId }: Claim,
): Months {
  const own = deliveries.filter((one) => one.sector === sector && one.level === level);
  if (provinceId === null) return union(own);
  // A month that came for the country as a whole holds every province.
  const unsplit = union(own) & ~union(own.filter((one) => one.provinceId !== null));
  return unsplit | union(own.filter((one) => one.provinceId === provinceId));
}

function sectorsMeet(a: Stratum, b: Stratum): boolean {
  return strataOverlap({ sector: a.sector, level: 'T' }, b);
}

/**
 * The one place that gives days and denominators:
 * DID = 1000 × DDD ÷ the source's days ÷ (population × province share × market coverage).
 * `sales` are all that the year holds, counted or not. `reported` are those whose sources have
 * delivered, where the basis is cut down to a month.
 */
export function createTerms(
  basis: YearBasis,
  sales: readonly Sold[],
  reported: readonly Sold[] = sales,
): TermsOf {
  const { populations, marketShares, provinceIds } = basis;
  const claimsOf = (some: readonly Sold[]): Sold[] => [
    ...new Map(some.map((sold) => [claimKey(sold), sold])).values(),
  ];
  const claims = claimsOf(sales);
  const countingOf = createCounting(basis, claims);
  const unallocated = (reported === sales ? claims : claimsOf(reported)).filter(
    (one) => one.provinceId === null && countingOf(one) === 'counted',
  );
  const deliveries = basis.deliveries.filter(({ months }) => months !== 0);
  const bySource = groupBy(deliveries, ({ source }) => source);

  const counted = new Map<AmClass, Delivery[]>();
  const countedFor = (amClass: AmClass): Delivery[] =>
    getOrCreate(counted, amClass, () =>
      deliveries.filter((one) => countingOf({ ...one, amClass }) === 'counted'),
    );

  function marketCoverage(sold: Sold): number {
    if (marketShares.length === 0) return 1;
    const shares = new Map<string, number>();
    for (const delivery of countedFor(sold.amClass)) {
      if (!strataOverlap(delivery, sold)) continue;
      const { source } = delivery;
      const share =
        findMarketShare(marketShares, source, sold) ??
        findMarketShare(marketShares, source, delivery);
      if (share === null) return 1;
      shares.set(source, share);
    }
    return Math.min(1, [...shares.values()].reduce((sum, share) => sum + share, 0) || 1);
  }

  function provinceShare(sold: Sold, record: Population): { share: number; wanted: number[] } {
    const whole = { share: 1, wanted: [] };
    // A population for a sector or level already says whom it covers.
    if (record.sector || record.level || unallocated.some((one) => sectorsMeet(one, sold)))
      return whole;
    const reporting = new Set(
      countedFor(sold.amClass).flatMap((one) =>
        sectorsMeet(one, sold) ? (one.provinceId ?? []) : [],
      ),
    );
    if (reporting.size === 0) return whole;

    const peopleIn = (provinceId: number | null): number | undefined =>
      (
        findPopulation(populations, {
          year: sold.year,
          sector: 'GLO',
          level: 'T',
          atcClass: null,
          provinceId,
        }) ?? findPopulation(populations, { ...sold, atcClass: atcClassOf(sold.atc5), provinceId })
      )?.population;
    const wanted = [...reporting].filter((id) => peopleIn(id) === undefined);
    if (wanted.length > 0)
      return provinceIds.every((id) => reporting.has(id)) ? whole : { share: 1, wanted };
    const people = [...reporting].reduce((sum, id) => sum + (peopleIn(id) ?? 0), 0);
    const share = people / (peopleIn(null) ?? record.population);
    return share >= NEARLY_ALL ? whole : { share, wanted };
  }

  function peopleOf(sold: Sold): Omit<Terms, 'counting' | 'reportedMonths'> {
    const record = findPopulation(populations, {
      ...sold,
      atcClass: atcClassOf(sold.atc5),
      provinceId: null,
    });
    const { share, wanted } = record ? provinceShare(sold, record) : { share: 1, wanted: [] };
    const coverage = marketCoverage(sold);
    return {
      population: record && wanted.length === 0 ? record.population * share * coverage : null,
      marketCoverage: coverage,
      provinceShare: share,
      provincesWanted: wanted,
    };
  }

  const people = new Map<string, ReturnType<typeof peopleOf>>();
  const known = new Map<string, Terms>();
  return (sold) => {
    const atcClass = atcClassOf(sold.atc5);
    return getOrCreate(known, `${atcClass}|${claimKey(sold)}`, () => ({
      ...getOrCreate(people, `${atcClass}|${sold.amClass}|${sold.sector}|${sold.level}`, () =>
        peopleOf(sold),
      ),
      counting: countingOf(sold),
      reportedMonths: reportedMonths(bySource.get(sold.source) ?? [], sold) || WHOLE_YEAR,
    }));
  };
}
