import type { AmClass } from '../../codes/codes';
import type { Report } from '../../explanation/reports';
import { DOSED_FIELDS } from '../../products/productVersions';
import { sumOf } from '../numbers';
import type { RowResult } from '../../rows/result';
import type { ProductRow, SaleRow } from '../../rows/row';

/** A product with one description, or a substance, summed over the rows that count. */
export interface Item<Row extends SaleRow = SaleRow> {
  id: string;
  /** Describes it. */
  row: Row;
  firstRows: Pick<SaleRow, 'sheet' | 'rowNumber'>[];
  sources: string[];
  result: RowResult;
  /** Packages, or the reported DDD of a substance. */
  units: number;
  /** The units of the sources, months, strata and provinces that the other year has too. */
  sharedUnits: number;
  sharedPublicUnits: number;
  sharedPrivateUnits: number;
  /** The units of the sources that the other year lacks. */
  loneSourceUnits: number;
  /** What `size` would be at 1 DDD per unit. */
  reach: number;
  sharedReach: number;
  /** `sharedReach` in DID, over the days and shares that both years are put over. */
  comparedReach: number;
  /** The part of `reach` from rows whose packages were worked out from single units. */
  singleUnitsReach: number;
  /** Its DID, or its DDD in a year that lacks a population. */
  size: number;
  records: number;
  /** The greatest number that divides all its quantities. */
  commonDivisor: number;
}

export type ProductItem = Item<ProductRow>;

export interface YearSales {
  year: number;
  items: Item[];
  /** The counted ones among `items`. */
  antibacterials: Item[];
  /** Those that count. */
  reports: Report[];
  /** Whether sizes are in DID. */
  hasDid: boolean;
  /** Whether a source that counts has months to report. */
  isPartYear: boolean;
}

/** How many of an item's rows a warning names. */
export const PLACES_KEPT = 10;

/** With fewer items than this, a file is not taken for a country's whole market. */
export const FEWEST_FOR_A_MARKET = 10;

export function isProduct(item: Item): item is ProductItem {
  return item.row.kind === 'product';
}

/** All that decides a product's DDD per package, as a key. */
export function descriptionOf(row: SaleRow): string {
  return row.kind === 'product' ? DOSED_FIELDS.map((field) => row[field]).join() : '';
}

export function sharedDddOf(item: Item): number {
  return item.sharedUnits * (item.result.dddPerUnit ?? 0);
}

export function sizeOf(items: readonly Item[]): number {
  return sumOf(items, (item) => item.size);
}

/** An antibacterial is weighed against the antibacterials; anything else against all items. */
export function totalsOf(items: Item[]): (amClass?: AmClass) => number {
  // Returns are left aside, so that no total is below the items in it.
  const sold = items.filter(({ size }) => size > 0);
  const all = sizeOf(sold);
  const antibacterials = sizeOf(sold.filter(({ result }) => result.amClass === 'ATB'));
  return (amClass) => (amClass === 'ATB' ? antibacterials : all);
}
