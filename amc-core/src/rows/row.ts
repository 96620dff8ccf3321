import { LEVELS, valueAt, type Level, type Sector } from '../codes/codes';
import type { Months } from './months';

/** An amount at each level. Null is an empty cell, which stays distinct from 0. */
export type ByLevel = Record<Level, number | null>;

/** What decides a dose. Codes are in their standard spelling; the default salt is null. */
export interface Substance {
  /** Reported DDD may have a group's code. */
  atc5: string;
  /** Reported DDD may have none, which is empty text. */
  route: string;
  salt: string | null;
  combination: string | null;
}

export interface Product extends Substance {
  productId: string;
  label: string;
  packsize: number;
  strength: number;
  strengthUnit: string;
  concentrationVolume: number | null;
  volume: number | null;
  /** Filled columns that are only stored (FORM, PRODUCT_NAME, …), by column name. */
  details: Record<string, string> | null;
}

/** What a file may count in place of packages. */
export type QuantityUnit = 'units' | 'ml' | 'grams';

export interface Quantity {
  unit: QuantityUnit;
  amounts: ByLevel;
}

/** Who reports a sale, and for where and when. */
export interface Placement {
  /** A name. Empty for the country's unnamed source. */
  source: string;
  year: number;
  /** An unbroken run. */
  months: Months;
  sector: Sector;
  provinceId: number | null;
}

interface RowBase extends Placement {
  /** Where the row stands in its file. Both are null for a typed entry. */
  sheet: string | null;
  rowNumber: number | null;
  /** The day and the invoice number, where the file gives them. They tell like lines apart. */
  lineMark: string | null;
  packages: ByLevel;
  /** The levels that make a record: filled, not 0, available, and not a redundant total. */
  levels: readonly Level[];
}

export interface ProductRow extends RowBase, Product {
  kind: 'product';
  /** What the file gave, where the packages were worked out from it. */
  quantity: Quantity | null;
}

/** A row of a country that counts DDD itself. */
export interface SubstanceRow extends RowBase, Substance {
  kind: 'substance';
  reportedDdd: ByLevel;
  /** The index year under which `reportedDdd` was counted. */
  atcVersion: number;
}

export type SaleRow = ProductRow | SubstanceRow;

/** The lines of one label and placement that the country has chosen not to count. */
export interface SkippedSale extends Placement {
  level: Level;
  label: string;
  lines: number;
  /** In the file's own unit. Returns count by their size. */
  quantity: number;
  /** The label is known to be no antimicrobial that GLASS covers. */
  isOutOfScope: boolean;
}

/** The packages or the reported DDD, whichever the row's figures come from. */
export function amountsOf(row: SaleRow): ByLevel {
  return row.kind === 'product' ? row.packages : row.reportedDdd;
}

/** The amount as the file gave it, in its own unit. */
export function quantityAt(row: SaleRow, level: Level): number | null {
  return valueAt((row.kind === 'product' && row.quantity?.amounts) || amountsOf(row), level);
}

/** A row that holds only zeros counts at no level, yet it stands in the strata of those zeros. */
export function levelsHeld(row: SaleRow): readonly Level[] {
  if (row.levels.length > 0) return row.levels;
  return LEVELS.filter((level) => amountsOf(row)[level] === 0);
}
