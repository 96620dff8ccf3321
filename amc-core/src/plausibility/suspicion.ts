import type { PackedRows } from '../blocks';
import type { DosedProduct } from '../calculation/calculateRow';
import type { Population } from '../population/population';
import type { RowResult } from '../rows/result';
import type { SaleRow } from '../rows/row';
import type { YearBasis } from '../sources/basis';

/** One country in one year. Its sums are remembered, so other rows or another basis need a new object. */
export interface YearFacts {
  year: number;
  /** Of all sources, counted or not. */
  readonly rows: readonly { row: SaleRow; result: RowResult }[];
  /** Further rows, which stand before those. */
  readonly stored?: PackedRows;
  readonly basis: YearBasis;
}

export const SUSPICION_CODES = [
  'label_mismatch',
  'strength_unit',
  'units_as_packages',
  'unusual_package',
  'outsize_share',
  'product_vanished',
  'product_appeared',
  'product_jumped',
  'product_fell',
  'year_repeated',
  'population_thousands',
  'total_outside',
  'total_step',
] as const;
export type SuspicionCode = (typeof SUSPICION_CODES)[number];

/** One id can stand with several descriptions, and a fix means one of them. */
export type FixTarget = DosedProduct & { productId: string; label: string };

/** Plain data, which survives JSON. */
export type Fix =
  | { kind: 'change_product'; year: number; product: FixTarget; changes: Partial<DosedProduct> }
  /** Divides by the pack size. A null product means every one; without `sources`, at every source. */
  | { kind: 'divide_packages'; year: number; product: FixTarget | null; sources?: string[] }
  | { kind: 'scale_population'; year: number; populations: Population[]; factor: number };

/** A valid number that is probably wrong. Holds no sentence: see `suspicionTextKeys`. */
export interface Suspicion {
  /** Stable for the same facts; differs once the numbers behind it change, so a dismissal lapses. */
  key: string;
  code: SuspicionCode;
  /** Picks among the sentences of a code. */
  variant: string | null;
  /** Where the evidence singles out a cause of a total. `above` is a suspicion that ranks higher. */
  cause?: 'above' | 'population' | 'missing';
  year: number;
  params: Record<string, string | number>;
  /** Null for a substance and for the year as a whole. */
  productId: string | null;
  /** The product's label or the substance's name. */
  label: string | null;
  /** The first few of its rows. */
  places: { sheet: string | null; row: number | null }[];
  /** By how much the year's DID would change if the suspicion is right. Negative: it would fall. */
  effectDid: number | null;
  /** The same as a share of the DID as it stands; by DDD where there is no population. */
  effectShare: number | null;
  fix: Fix | null;
}
