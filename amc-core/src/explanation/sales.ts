import { calculateRow } from '../calculation/calculateRow';
import type { Stratum } from '../checks/strata';
import { atcClassOf, type AtcClass } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import { summarise } from '../figures/summarise';
import type { SummaryLine } from '../figures/summaryLine';
import { findDenominator } from '../population/denominators';
import type { Population } from '../population/population';
import type { Reference } from '../reference/reference';
import type { RowResult } from '../rows/result';
import type { ProductRow, SourceRow } from '../rows/row';

/** The records of a year that share a place, a stratum and a substance. */
export interface Sale extends Stratum {
  provinceId: number | null;
  /** Under the edition in which the years are compared, as is the class. */
  atc5: string;
  atcClass: AtcClass | null;
  /** One object for all of a product's sales in the year. Null for substance rows. */
  product: ProductRow | null;
  population: number | null;
  /** What the year's own figure counts. It is 0 for a sale outside the figure. */
  ddd: number;
  /** What the figure would count under the edition in which the years are compared. */
  restatedDdd: number;
}

export interface SalesOptions {
  populations: readonly Population[];
  /** Whether a line belongs to the figure. One that does not still shows what was reported. */
  isCounted: (line: SummaryLine) => boolean;
  /** The other year's edition, if it is not this year's. */
  restateUnder?: Reference;
}

export interface SalesList {
  add(row: SourceRow, result: RowResult): void;
  sales(): Sale[];
}

/** Takes a year's rows one by one, so that the caller need not hold them all. */
export function createSalesList({ populations, isCounted, restateUnder }: SalesOptions): SalesList {
  const products = new Map<string, ProductRow>();
  const denominators = new Map<string, number | null>();
  const sales = new Map<string, Sale>();
  const countedDdd = (line: SummaryLine | undefined): number =>
    line && isCounted(line) ? line.ddd : 0;

  function denominatorOf({ year, sector, level, atc5 }: SummaryLine): number | null {
    const atcClass = atcClassOf(atc5);
    return getOrCreate(denominators, `${sector}|${level}|${atcClass}`, () =>
      findDenominator(populations, { year, sector, level, atcClass, provinceId: null }),
    );
  }

  return {
    add(row, result): void {
      if (row.levels.length === 0) return;
      const restated = restateUnder ? calculateRow(row, restateUnder) : result;
      const lines = summarise([row], [result]);
      const restatedLines = restateUnder ? summarise([row], [restated]) : lines;
      const { atc5 } = restated;
      const item = `${atc5}|${row.route}|${row.kind === 'product' ? row.productId : ''}`;
      const product = row.kind === 'product' ? getOrCreate(products, item, () => row) : null;

      lines.forEach((line, index) => {
        const { sector, level, provinceId } = line;
        const population = denominatorOf(line);
        const key = `${sector}|${level}|${provinceId}|${population}|${item}`;
        const sale = getOrCreate(sales, key, () => ({
          sector,
          level,
          provinceId,
          atc5,
          atcClass: atcClassOf(atc5),
          product,
          population,
          ddd: 0,
          restatedDdd: 0,
        }));
        sale.ddd += countedDdd(line);
        // Without a denominator, a DDD that only the other edition gives can join no DID.
        if (population !== null) sale.restatedDdd += countedDdd(restatedLines[index]);
      });
    },
    sales: () => [...sales.values()],
  };
}

/** The two years of a comparison. The change runs from the first to the second. */
export const SIDES = ['from', 'to'] as const;
export type Side = (typeof SIDES)[number];
export type BothYears<Value> = Record<Side, Value>;

export function inBothYears<Value>(valueOf: (side: Side) => Value): BothYears<Value> {
  return { from: valueOf('from'), to: valueOf('to') };
}
