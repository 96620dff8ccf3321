import type { Level, Sector } from '../codes/codes';

/** An amount at each level. Null is an empty cell, which stays distinct from 0. */
export type ByLevel = Record<Level, number | null>;

/** What decides a dose. Codes are in their standard spelling; the default salt is null. */
export interface Substance {
  atc5: string;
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

interface RowBase {
  /** Where the row stands in its file. Both are null for a typed entry. */
  sheet: string | null;
  rowNumber: number | null;
  year: number;
  sector: Sector;
  provinceId: number | null;
  packages: ByLevel;
  /** The levels that make a record: filled, not 0, available, and not a redundant total. */
  levels: readonly Level[];
}

export interface ProductRow extends RowBase, Product {
  kind: 'product';
}

/** A row of a country that counts DDD itself. */
export interface SubstanceRow extends RowBase, Substance {
  kind: 'substance';
  reportedDdd: ByLevel;
  /** The index year under which `reportedDdd` was counted. */
  atcVersion: number;
}

export type SourceRow = ProductRow | SubstanceRow;
