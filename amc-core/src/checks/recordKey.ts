import type { Level, Sector } from '../codes/codes';
import type { ProductRow, SourceRow, Substance, SubstanceRow } from '../rows/row';

type Placement = Pick<SourceRow, 'year' | 'sector' | 'provinceId'>;
type Identity = Pick<ProductRow, 'kind' | 'productId'> | (Pick<SubstanceRow, 'kind'> & Substance);

export type KeyedRow = Placement & Identity;

/** Equal for two records of one product or substance, year, stratum and province. */
export function recordKey(row: KeyedRow, level: Level): string {
  // The id stands last because it is free text and may hold the separator.
  return `${row.kind}|${row.year}|${row.sector}|${level}|${row.provinceId ?? ''}|${idOf(row)}`;
}

const SECTOR_DIGITS: Record<Sector, number> = { PUB: 0, PRI: 1, GLO: 2 };

/**
 * Equal for two rows of one kind, year, sector and province. It is a number because building and
 * hashing a text for each row took most of the time of the checks and the summary.
 */
export function placementKey(row: Placement & Pick<Identity, 'kind'>): number {
  const province = row.provinceId === null ? 0 : row.provinceId + 1;
  const stratum = SECTOR_DIGITS[row.sector] * 2 + (row.kind === 'product' ? 0 : 1);
  return (province * 10_000 + row.year) * 10 + stratum;
}

/** A product's id, or the codes that identify a substance row, such as `J01FA01 O ESUC`. */
export function idOf(row: Identity): string {
  if (row.kind === 'product') return row.productId;
  return [row.atc5, row.route, row.salt, row.combination].filter(Boolean).join(' ');
}

export function idColumnOf(row: Pick<Identity, 'kind'>): string {
  return row.kind === 'product' ? 'PRODUCT_ID' : 'ATC5';
}
