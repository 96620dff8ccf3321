import type { Level } from '../codes/codes';
import type { ProductRow, SourceRow, Substance, SubstanceRow } from '../rows/row';

type Placement = Pick<SourceRow, 'year' | 'sector' | 'provinceId'>;
type Identity = Pick<ProductRow, 'kind' | 'productId'> | (Pick<SubstanceRow, 'kind'> & Substance);

export type KeyedRow = Placement & Identity;

/** Equal for two records of one product or substance, year, stratum and province. */
export function recordKey(row: KeyedRow, level: Level): string {
  // The id stands last because it is free text and may hold the separator.
  return `${placementKey(row, level)}|${idOf(row)}`;
}

export function placementKey(row: Placement & Pick<Identity, 'kind'>, level: Level): string {
  return `${row.kind}|${row.year}|${row.sector}|${level}|${row.provinceId ?? ''}`;
}

/** A product's id, or the codes that identify a substance row, such as `J01FA01 O ESUC`. */
export function idOf(row: Identity): string {
  if (row.kind === 'product') return row.productId;
  return [row.atc5, row.route, row.salt, row.combination].filter(Boolean).join(' ');
}

export function idColumnOf(row: Pick<Identity, 'kind'>): string {
  return row.kind === 'product' ? 'PRODUCT_ID' : 'ATC5';
}
