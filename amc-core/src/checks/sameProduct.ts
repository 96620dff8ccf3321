import type { Sector } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import { addToGroup } from '../collections/groupBy';
import { labelKey } from '../labels/normalise';
import { remembering } from '../reading/cells/vocabularies';
import { isDosedAlike } from '../rows/isDosedAlike';
import type { SaleRow } from '../rows/row';

const SECTOR_DIGITS: Record<Sector, number> = { PUB: 0, PRI: 1, GLO: 2 };

/**
 * Equal for two rows of one kind, year, period, sector and province. It is a number because building
 * and hashing a text for each row took most of the time of the checks and the summary.
 */
export function placementKey(row: SaleRow): number {
  const province = row.provinceId === null ? 0 : row.provinceId + 1;
  const stratum = SECTOR_DIGITS[row.sector] * 2 + (row.kind === 'product' ? 0 : 1);
  return ((province * 10_000 + row.year) * 10 + stratum) * 4096 + row.months;
}

/** A product's id, or the codes that identify a substance row, such as `J01FA01 O ESUC`. */
export function idOf(row: SaleRow): string {
  if (row.kind === 'product') return row.productId;
  return [row.atc5, row.route, row.salt, row.combination].filter(Boolean).join(' ');
}

export function idColumnOf(row: Pick<SaleRow, 'kind'>): string {
  return row.kind === 'product' ? 'PRODUCT_ID' : 'ATC5';
}

const keyOfLabel = remembering(labelKey);

/** An id may change between files. Only two ids with two doses keep one label's products apart. */
function isNamesake(row: SaleRow, other: SaleRow): boolean {
  const goesByLabel = (one: SaleRow): boolean =>
    one.kind === 'product' &&
    (one.rowNumber === null || keyOfLabel(one.productId) === keyOfLabel(one.label));
  return isDosedAlike(row, other) || goesByLabel(row) || goesByLabel(other);
}

/** DDD without a route hold those of every route. */
function isSameSubstance(row: SaleRow, other: SaleRow): boolean {
  return idOf(row) === idOf(other) || row.route === '' || other.route === '';
}

/** Finds the rows of the same product or substance, within what `scopeOf` keeps together. */
export function indexProducts(
  rows: readonly SaleRow[],
  scopeOf: (row: SaleRow) => string,
): (row: SaleRow) => SaleRow[] {
  // Nested, since a joined key for each row would take more memory than the rows do.
  const scopes = new Map<string, Record<SaleRow['kind'] | 'label', Map<string, SaleRow[]>>>();
  const idKey = (row: SaleRow): string => (row.kind === 'product' ? row.productId : row.atc5);
  for (const row of rows) {
    const scope = getOrCreate(scopes, scopeOf(row), () => ({
      product: new Map(),
      substance: new Map(),
      label: new Map(),
    }));
    addToGroup(scope[row.kind], idKey(row), row);
    if (row.kind === 'product') addToGroup(scope.label, keyOfLabel(row.label), row);
  }
  return (row) => {
    const scope = scopes.get(scopeOf(row));
    if (!scope) return [];
    const withId = scope[row.kind].get(idKey(row)) ?? [];
    if (row.kind !== 'product') return withId.filter((other) => isSameSubstance(row, other));
    const withLabel = scope.label.get(keyOfLabel(row.label)) ?? [];
    return [
      ...withId,
      ...withLabel.filter((other) => idOf(other) !== row.productId && isNamesake(row, other)),
    ];
  };
}

/** Whether any of the rows is of the same product, whenever and wherever it was sold. */
export function createProductSet(rows: readonly SaleRow[]): (row: SaleRow) => boolean {
  const distinct = new Map<string, SaleRow>();
  for (const row of rows) distinct.set(`${idOf(row)}\n${row.kind === 'product' && row.label}`, row);
  const find = indexProducts([...distinct.values()], () => '');
  return (row) => find(row).length > 0;
}
