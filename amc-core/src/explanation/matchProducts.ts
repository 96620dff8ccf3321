import { groupBy } from '../collections/groupBy';
import { remembering } from '../reading/cells/vocabularies';
import type { ProductRow } from '../rows/row';
import { nameKey } from '../sheets/findHeaderRow';
import { inBothYears, SIDES, type BothYears } from './bothYears';
import type { Sale } from './sales';

/** One product over both years. A year in which it was not counted has none. */
export interface ProductMatch extends BothYears<ProductRow[]> {
  atc5: string;
}

interface Candidate {
  atc5: string;
  product: ProductRow;
}

// Each source has its own row of a product, and each is asked for several keys.
const keyOfLabel = remembering(nameKey);

function packageKey(product: ProductRow): string {
  const { label, packsize, strength, strengthUnit, concentrationVolume, volume } = product;
  return [keyOfLabel(label), packsize, strength, strengthUnit, concentrationVolume, volume].join(
    '|',
  );
}

// The id alone comes last, and within one source: line numbers change hands every year.
const KEYS: ((product: ProductRow) => string)[] = [
  (product): string => `${keyOfLabel(product.label)}|${product.productId}`,
  packageKey,
  (product): string => `${product.source}\n${product.productId}`,
];

function candidatesOf(sales: readonly Sale[]): Candidate[] {
  const codes = new Map<ProductRow, string>();
  for (const { product, atc5, restatedDdd } of sales) {
    if (product && restatedDdd !== 0) codes.set(product, atc5);
  }
  return Array.from(codes, ([product, atc5]) => ({ product, atc5 }));
}

/** Sources have their own ids, so one label and package at several of them is one product. */
function joinAcrossSources(matches: Map<ProductRow, ProductMatch>): void {
  const alike = groupBy(
    [...matches],
    ([product, { atc5 }]) => `${atc5}|${product.route}|${packageKey(product)}`,
  );
  for (const group of alike.values()) {
    if (new Set(group.map(([{ source }]) => source)).size < 2) continue;
    const [first, ...others] = new Set(group.flatMap(([product]) => matches.get(product) ?? []));
    if (!first) continue;
    for (const side of SIDES) {
      for (const product of others.flatMap((match) => match[side])) {
        first[side].push(product);
        matches.set(product, first);
      }
    }
  }
}

/** Finds each counted product in the other year, among those of its substance and route. */
export function matchProducts(sales: BothYears<readonly Sale[]>): Map<ProductRow, ProductMatch> {
  const matches = new Map<ProductRow, ProductMatch>();
  const candidates = inBothYears((side) => candidatesOf(sales[side]));
  const unmatched = (all: Candidate[]): Candidate[] =>
    all.filter(({ product }) => !matches.has(product));
  const join = (atc5: string, members: BothYears<Candidate[]>): void => {
    const match = { atc5, ...inBothYears((side) => members[side].map(({ product }) => product)) };
    for (const product of [...match.from, ...match.to]) matches.set(product, match);
  };

  for (const keyOf of KEYS) {
    const groups = inBothYears((side) =>
      groupBy(
        unmatched(candidates[side]),
        ({ atc5, product }) => `${atc5}|${product.route}|${keyOf(product)}`,
      ),
    );
    for (const [key, from] of groups.from) {
      const to = groups.to.get(key);
      if (to?.[0]) join(to[0].atc5, { from, to });
    }
  }
  for (const side of SIDES) {
    for (const alone of unmatched(candidates[side])) {
      join(alone.atc5, { from: [], to: [], [side]: [alone] });
    }
  }
  joinAcrossSources(matches);
  return matches;
}
