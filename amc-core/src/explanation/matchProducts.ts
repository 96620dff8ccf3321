import { groupBy } from '../collections/groupBy';
import type { ProductRow } from '../rows/row';
import { nameKey } from '../sheets/findHeaderRow';
import { inBothYears, SIDES, type BothYears, type Sale } from './sales';

/** One product over both years. A year in which it was not counted has none. */
export interface ProductMatch extends BothYears<ProductRow[]> {
  atc5: string;
}

interface Candidate {
  atc5: string;
  product: ProductRow;
}

function packageOf(product: ProductRow): string {
  const { packsize, strength, strengthUnit, concentrationVolume, volume } = product;
  return [packsize, strength, strengthUnit, concentrationVolume, volume].join('|');
}

// The id alone comes last: ids that are line numbers pass to another product every year.
const KEYS: ((product: ProductRow) => string)[] = [
  (product): string => `${nameKey(product.label)}|${product.productId}`,
  (product): string => `${nameKey(product.label)}|${packageOf(product)}`,
  (product): string => product.productId,
];

function candidatesOf(sales: readonly Sale[]): Candidate[] {
  const codes = new Map<ProductRow, string>();
  for (const { product, atc5, restatedDdd } of sales) {
    if (product && restatedDdd !== 0) codes.set(product, atc5);
  }
  return Array.from(codes, ([product, atc5]) => ({ product, atc5 }));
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
  return matches;
}
