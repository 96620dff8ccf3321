import type { AtcClass, Level, Sector } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import { didOf } from '../figures/totals';
import { compareCoverage, isOnlyOneByProvince, type CoverageCause } from './compareCoverage';
import { matchProducts, type ProductMatch } from './matchProducts';
import { CHANGE_PARTS, type ChangePart, type ProductPart } from './parts';
import { inBothYears, SIDES, type BothYears, type Sale, type Side } from './sales';

/** In DID. */
export type Parts = Record<ChangePart, number>;

export interface SubstanceChange {
  atc5: string;
  did: BothYears<number>;
  parts: Parts;
}

export interface ProductChange {
  atc5: string;
  label: string;
  productId: BothYears<string | null>;
  part: ProductPart;
  /** Within what both years cover, under one edition. */
  ddd: BothYears<number>;
  did: number;
}

/** Sales without a counterpart. A field that does not define them is null. */
export interface CoverageChange {
  cause: CoverageCause;
  side: Side;
  sector: Sector | null;
  level: Level | null;
  provinceId: number | null;
  atcClasses: AtcClass[];
  did: number;
}

/** Each list has its largest effect first. */
export interface Explanation {
  parts: Parts;
  substances: SubstanceChange[];
  products: ProductChange[];
  coverage: CoverageChange[];
  /** Some volume comes from substance rows, and so belongs to no product. */
  hasSubstanceRows: boolean;
  isOnlyOneByProvince: boolean;
}

const SIGNS = { from: -1, to: 1 };

function partsOf(valueOf: (part: ChangePart) => number): Parts {
  return Object.fromEntries(CHANGE_PARTS.map((part) => [part, valueOf(part)])) as Parts;
}

function largestFirst<Item>(items: Item[], sizeOf: (item: Item) => number): Item[] {
  return items.sort((a, b) => Math.abs(sizeOf(b)) - Math.abs(sizeOf(a)));
}

function didOver(ddd: number, population: number | null): number {
  const did = ddd === 0 ? 0 : didOf(ddd, population);
  if (did === null) throw new RangeError('A year without a DID cannot be explained');
  return did;
}

function partOf(match: ProductMatch): ProductPart {
  if (match.from.length === 0) return 'new';
  return match.to.length === 0 ? 'gone' : 'volume';
}

function addToCoverage(
  changes: Map<string, CoverageChange>,
  { cause, side, sale, did }: { cause: CoverageCause; side: Side; sale: Sale; did: number },
): void {
  const which = {
    cause,
    side,
    sector: cause === 'class' || cause === 'province' ? null : sale.sector,
    level: cause === 'class' || cause === 'province' ? null : sale.level,
    provinceId: cause === 'province' ? sale.provinceId : null,
  };
  const key = [...Object.values(which), cause === 'class' && sale.atcClass].join();
  const change = getOrCreate(changes, key, (): CoverageChange => {
    return { ...which, atcClasses: [], did: 0 };
  });
  change.did += SIGNS[side] * did;
  if (sale.atcClass && !change.atcClasses.includes(sale.atcClass)) {
    change.atcClasses.push(sale.atcClass);
  }
}

/**
 * Splits the change in DID between two years, both of which must have one. Each sale's DID is dealt
 * out among the parts without a rest, so the second year's shares less the first's add up exactly.
 */
export function explainChange(sales: BothYears<readonly Sale[]>): Explanation {
  const compare = compareCoverage(sales);
  const matches = matchProducts(sales);
  const substances = new Map<string, BothYears<Parts & { did: number }>>();
  const products = new Map<ProductMatch, BothYears<{ ddd: number; did: number }>>();
  const coverage = new Map<string, CoverageChange>();
  let hasSubstanceRows = false;

  for (const side of SIDES) {
    for (const sale of sales[side]) {
      const { ddd, restatedDdd, population } = sale;
      if (ddd === 0 && restatedDdd === 0) continue;
      const shares = getOrCreate(substances, sale.atc5, () =>
        inBothYears(() => ({ ...partsOf(() => 0), did: 0 })),
      )[side];
      const own = didOver(ddd, population);
      const restated = didOver(restatedDdd, population);
      shares.did += own;
      shares.revision += own - restated;
      if (restatedDdd === 0) continue;

      const terms = compare(sale, side);
      if (typeof terms === 'string') {
        shares.coverage += restated;
        addToCoverage(coverage, { cause: terms, side, sale, did: restated });
        continue;
      }
      const volume = didOver(restatedDdd, terms.population);
      const match = terms.hasProducts && sale.product && matches.get(sale.product);
      shares.population += restated - volume;
      shares[match ? partOf(match) : 'volume'] += volume;
      if (match) {
        const sold = getOrCreate(products, match, () => inBothYears(() => ({ ddd: 0, did: 0 })));
        sold[side].ddd += restatedDdd;
        sold[side].did += volume;
      } else hasSubstanceRows = true;
    }
  }

  const bySubstance = Array.from(substances, ([atc5, { from, to }]) => ({
    atc5,
    did: { from: from.did, to: to.did },
    parts: partsOf((part) => to[part] - from[part]),
  }));
  const byProduct = Array.from(products, ([match, { from, to }]) => ({
    atc5: match.atc5,
    label: (match.to[0] ?? match.from[0])?.label ?? '',
    productId: inBothYears((side) => match[side][0]?.productId ?? null),
    part: partOf(match),
    ddd: { from: from.ddd, to: to.ddd },
    did: to.did - from.did,
  }));
  return {
    parts: partsOf((part) => bySubstance.reduce((sum, { parts }) => sum + parts[part], 0)),
    substances: largestFirst(bySubstance, ({ did }) => did.to - did.from),
    products: largestFirst(byProduct, ({ did }) => did),
    coverage: largestFirst([...coverage.values()], ({ did }) => did),
    hasSubstanceRows,
    isOnlyOneByProvince: isOnlyOneByProvince(sales),
  };
}
