import { strataOverlap, type Stratum } from '../checks/strata';
import { getOrCreate } from '../collections/getOrCreate';
import { groupBy } from '../collections/groupBy';
import { coverageOf } from '../figures/coverageOf';
import { inBothYears, type BothYears, type Sale, type Side } from './sales';

/**
 * What the other year lacks: the whole class, the stratum or the province. `unsplit` is a total of
 * which the other year has only a part, or that part.
 */
export const COVERAGE_CAUSES = ['class', 'stratum', 'province', 'unsplit'] as const;
export type CoverageCause = (typeof COVERAGE_CAUSES)[number];

/** Sales that have a counterpart in the other year, and the terms on which they are compared. */
export interface Comparable {
  /** The one denominator over which both years' volumes go. */
  population: number | null;
  /** False where either year has substance rows there. */
  hasProducts: boolean;
}

/** The few antibacterials outside J01. Where J01 is reported, no sale of these means no use. */
const SMALL_CLASSES: Sale['atcClass'][] = ['A07AA', 'P01AB'];

/** One of each way in which sales are reported: a few dozen stand for any number. */
function distinctReports(sales: readonly Sale[]): Sale[] {
  return [...new Map(sales.map((sale) => [reportKey(sale), sale])).values()];
}

function reportKey({ atcClass, sector, level, provinceId, population, product }: Sale): string {
  return `${atcClass}|${sector}|${level}|${provinceId}|${population}|${product === null}`;
}

function stratumKey({ sector, level }: Stratum): string {
  return `${sector}/${level}`;
}

/** The strata that overlaps tie to one: GLO/C in one year ties PUB/C to PRI/C in the other. */
function tiedTo(stratum: Stratum, reports: readonly Sale[]): Sale[] {
  const tied = new Map([[stratumKey(stratum), stratum]]);
  // A map's iterator also visits what the loop adds.
  for (const known of tied.values()) {
    for (const report of reports) {
      if (strataOverlap(known, report)) tied.set(stratumKey(report), report);
    }
  }
  return reports.filter((report) => tied.has(stratumKey(report)));
}

function populationsOf(reports: readonly Sale[]): number[] {
  return [...new Set(reports.flatMap(({ population }) => population ?? []))];
}

/** The second year's. Where its strata have several, the first year's one, or else the largest. */
function commonPopulation(tied: BothYears<Sale[]>): number | null {
  const { from, to } = inBothYears((side) => populationsOf(tied[side]));
  const candidates = to.length === 0 || (to.length > 1 && from.length === 1) ? from : to;
  return candidates.length > 0 ? Math.max(...candidates) : null;
}

function partsCovered(strata: readonly Stratum[], among: readonly string[]): string[] {
  return coverageOf(strata).filter((part) => among.includes(part));
}

function coverAlike(strata: BothYears<readonly Stratum[]>, among: readonly string[]): boolean {
  return partsCovered(strata.from, among).join() === partsCovered(strata.to, among).join();
}

/** Says of each sale why it has no counterpart in the other year, or how it is compared with it. */
export function compareCoverage(
  sales: BothYears<readonly Sale[]>,
): (sale: Sale, side: Side) => CoverageCause | Comparable {
  const reports = inBothYears((side) => distinctReports(sales[side]));
  const byClass = inBothYears((side) => groupBy(reports[side], (one) => one.atcClass));
  const byProvince = inBothYears((side) => groupBy(reports[side], (one) => one.provinceId));
  const verdicts = inBothYears(() => new Map<string, CoverageCause | Comparable>());

  function judge(sale: Sale, side: Side): CoverageCause | Comparable {
    const other = side === 'from' ? 'to' : 'from';
    const ofClass = inBothYears((one) => byClass[one].get(sale.atcClass) ?? []);
    if (ofClass[other].length === 0) return 'class';

    const all = tiedTo(sale, [...ofClass.from, ...ofClass.to]);
    const strata = new Set(all.map(stratumKey));
    const tied = inBothYears((one) => ofClass[one].filter((it) => strata.has(stratumKey(it))));
    const parts = coverageOf(all);
    const isSmall = SMALL_CLASSES.includes(sale.atcClass);
    const evidence = inBothYears((one) => [
      ...tied[one],
      ...(isSmall && !coverAlike(tied, parts) ? (byClass[one].get('J01') ?? []) : []),
    ]);
    if (partsCovered(evidence[other], parts).length === 0) return 'stratum';
    if (!coverAlike(evidence, parts)) return 'unsplit';

    const related = [...evidence.from, ...evidence.to].filter(
      (one) => partsCovered([one], parts).length > 0,
    );
    // A national figure is taken to hold every province.
    if (related.every(({ provinceId }) => provinceId !== null)) {
      // Any class shows that a province reported: a small class may well have no sale there.
      const local = inBothYears((one) => byProvince[one].get(sale.provinceId) ?? []);
      if (partsCovered(local[other], parts).length === 0) return 'province';
      if (!coverAlike(local, parts)) return 'unsplit';
    }
    return {
      population: commonPopulation(tied),
      hasProducts: related.every(({ product }) => product !== null),
    };
  }

  return (sale, side) => getOrCreate(verdicts[side], reportKey(sale), () => judge(sale, side));
}

/** Whether one year gives by province what the other gives for the whole country. */
export function isOnlyOneByProvince(sales: BothYears<readonly Sale[]>): boolean {
  const counted = inBothYears((side) => distinctReports(sales[side].filter(({ ddd }) => ddd)));
  return counted.from.some((a) =>
    counted.to.some(
      (b) =>
        a.atcClass === b.atcClass &&
        strataOverlap(a, b) &&
        (a.provinceId === null) !== (b.provinceId === null),
    ),
  );
}
