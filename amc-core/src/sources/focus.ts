import { atcClassOf } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import type { Denominator } from '../figures/summaryLine';
import { findPopulation } from '../population/denominators';
import type { YearBasis } from './basis';
import { claimKey, type Counting } from './counting';
import { tierOf } from './source';
import { createTerms, type Sold, type Terms, type TermsOf } from './terms';

/** The part of a country that a figure is narrowed to. Empty for the whole. */
export interface Focus {
  provinceId?: number;
  /** One source's names: a locked year keeps those of the sources that were merged into it. */
  sourceNames?: readonly string[];
}

export interface FocusedTerms extends Denominator {
  /** Whether the sales join the narrowed figure. */
  counting: Counting | 'outside';
  /** Whether they join the national one. */
  countsNationally: boolean;
}

export type FocusedTermsOf = (sold: Sold) => FocusedTerms;

export function isFocused({ provinceId, sourceNames }: Focus): boolean {
  return provinceId !== undefined || sourceNames !== undefined;
}

/** The market shares and provinces of the tier that counts say nothing about another tier's reach. */
function withTierOf(basis: YearBasis, name: string): YearBasis {
  const source = basis.sources.find((one) => one.name === name);
  const tier = tierOf(source);
  return {
    ...basis,
    tierChoices: tier ? [{ sector: null, level: null, tier }] : basis.tierChoices,
    sources:
      source?.kind === 'hospital'
        ? basis.sources.map((one) => ({ ...one, countsNationally: true }))
        : basis.sources,
  };
}

/** Months that came for the country as a whole cannot be told apart by province, unless they were nil. */
function overProvince(basis: YearBasis, sold: Sold, terms: Terms): Denominator {
  const record = findPopulation(basis.populations, { ...sold, atcClass: atcClassOf(sold.atc5) });
  const months = basis.deliveries
    .filter(({ source, sector }) => source === sold.source && sector === sold.sector)
    .filter(({ level }) => level === sold.level)
    .filter(({ provinceId: id, isNil }) => id === sold.provinceId || (id === null && isNil))
    .reduce((all, one) => all | one.months, 0);
  return {
    population: record && record.population * terms.marketCoverage,
    reportedMonths: months || terms.reportedMonths,
    marketCoverage: terms.marketCoverage,
    provinceShare: 1,
  };
}

/**
 * `createTerms` for a narrowed figure. A province goes over its own people. A source keeps the
 * national denominator, so that sources add up; one that does not count is taken as if its tier did.
 */
export function createFocusedTerms(
  basis: YearBasis,
  sales: readonly Sold[],
  { provinceId, sourceNames }: Focus = {},
  reported: readonly Sold[] = sales,
): FocusedTermsOf {
  const national = createTerms(basis, sales, reported);
  const ofTier = new Map<string, TermsOf>();

  function focus(sold: Sold): FocusedTerms {
    const { source } = sold;
    const countsNationally = national(sold).counting === 'counted';
    const isInside =
      (sourceNames?.includes(source) ?? true) &&
      (provinceId === undefined || provinceId === sold.provinceId);
    if (!isInside) return { ...national(sold), counting: 'outside', countsNationally };
    const termsOf =
      sourceNames && !countsNationally
        ? getOrCreate(ofTier, source, () => createTerms(withTierOf(basis, source), sales, reported))
        : national;
    const terms = termsOf(sold);
    const own = provinceId === undefined ? {} : overProvince(basis, sold, terms);
    return { ...terms, ...own, countsNationally };
  }

  const known = new Map<string, FocusedTerms>();
  return (sold) =>
    getOrCreate(known, `${atcClassOf(sold.atc5)}|${claimKey(sold)}`, () => focus(sold));
}
