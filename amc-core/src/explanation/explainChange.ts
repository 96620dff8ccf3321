import { strataOverlap, type Stratum } from '../checks/strata';
import { getOrCreate } from '../collections/getOrCreate';
import { didOf } from '../figures/totals';
import type { Months } from '../rows/months';
import { inBothYears, SIDES, type BothYears } from './bothYears';
import { findCommonGround, isWithin, peopleOf, reachOf } from './commonGround';
import { createCoverageChanges, type CoverageChange } from './coverageChanges';
import { matchProducts, type ProductMatch } from './matchProducts';
import { CHANGE_PARTS, type ChangePart, type ProductPart } from './parts';
import type { Report } from './reports';
import type { Sale, YearSales } from './sales';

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

function partsOf(valueOf: (part: ChangePart) => number): Parts {
  return Object.fromEntries(CHANGE_PARTS.map((part) => [part, valueOf(part)])) as Parts;
}

function largestFirst<Item>(items: Item[], sizeOf: (item: Item) => number): Item[] {
  return items.sort((a, b) => Math.abs(sizeOf(b)) - Math.abs(sizeOf(a)));
}

function didOver(ddd: number, population: number | null, reportedMonths: Months): number {
  const did = ddd === 0 ? 0 : didOf(ddd, { population, reportedMonths });
  if (did === null) throw new RangeError('A year without a DID cannot be explained');
  return did;
}

function partOf(match: ProductMatch): ProductPart {
  if (match.from.length === 0) return 'new';
  return match.to.length === 0 ? 'gone' : 'volume';
}

/** Whether one year gives by province what the other gives for the whole country. */
function isOnlyOneByProvince(sales: BothYears<readonly Sale[]>): boolean {
  const keyOf = ({ atcClass, sector, level, provinceId, source }: Report): string =>
    `${atcClass}|${sector}|${level}|${provinceId === null}|${source}`;
  const { from, to } = inBothYears((side) => {
    const reports = new Set(sales[side].flatMap(({ ddd, report }) => (ddd ? report : [])));
    return [...new Map(Array.from(reports, (one) => [keyOf(one), one])).values()];
  });
  return from.some((a) =>
    to.some(
      (b) =>
        a.source === b.source &&
        a.atcClass === b.atcClass &&
        strataOverlap(a, b) &&
        (a.provinceId === null) !== (b.provinceId === null),
    ),
  );
}

/**
 * Splits the change in DID between two years, both of which must have one. Each sale's DID is dealt
 * out among the parts without a rest, so the second year's shares less the first's add up exactly.
 */
export function explainChange(
  years: BothYears<YearSales>,
  isAsked?: (stratum: Stratum) => boolean,
): Explanation {
  const sales = inBothYears((side) => years[side].sales);
  const groundOf = findCommonGround(years, isAsked);
  const matches = matchProducts(sales);
  const substances = new Map<string, BothYears<Parts & { did: number }>>();
  const products = new Map<ProductMatch, BothYears<{ ddd: number; did: number }>>();
  const coverage = createCoverageChanges();
  let hasSubstanceRows = false;

  for (const side of SIDES) {
    for (const sale of sales[side]) {
      const { ddd, restatedDdd, report, terms } = sale;
      const { population, reportedMonths } = terms;
      const shares = getOrCreate(substances, sale.atc5, () =>
        inBothYears(() => ({ ...partsOf(() => 0), did: 0 })),
      )[side];
      const own = didOver(ddd, population, reportedMonths);
      const restated = didOver(restatedDdd, population, reportedMonths);
      shares.did += own;
      shares.revision += own - restated;
      if (restatedDdd === 0) continue;

      const ground = groundOf(report, side);
      if (ground.cause !== null || !isWithin(sale.months, ground.months)) {
        shares.coverage += restated;
        coverage.add(report, side, ground, restated);
        continue;
      }
      // The days, the shares and the people give way in turn to those that both years are put over.
      const over = (people: number | null): number =>
        didOver(restatedDdd, people && people * ground.reach, ground.months);
      const inMonths = didOver(restatedDdd, population, ground.months);
      const isReachAlike = reachOf(terms) === ground.reach;
      const inReach = isReachAlike ? inMonths : over(peopleOf(terms));
      const volume = peopleOf(terms) === ground.people ? inReach : over(ground.people);
      if (reportedMonths !== ground.months) coverage.add(report, side, ground, restated - inMonths);
      if (!isReachAlike) coverage.add(report, side, 'reach', inMonths - inReach);

      const match = ground.hasProducts && sale.product && matches.get(sale.product);
      shares.coverage += restated - inReach;
      shares.population += inReach - volume;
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
    coverage: largestFirst(coverage.list(), ({ did }) => did),
    hasSubstanceRows,
    isOnlyOneByProvince: isOnlyOneByProvince(sales),
  };
}
