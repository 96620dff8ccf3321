import type { PackedRows, RowBlock } from '../blocks';
import type { Population } from '../population/population';
import { descriptionKey, packagesOf, productOf, withProduct } from '../products/productVersions';
import type { ProductRow, Quantity, SaleRow } from '../rows/row';
import type { Fix, FixTarget } from './suspicion';

type RowFix = Exclude<Fix, { kind: 'scale_population' }>;

/** Whether a fix means the row's product, wherever and however it was sold. */
function isProductOf(row: SaleRow, fix: RowFix): row is ProductRow {
  if (row.kind !== 'product' || row.year !== fix.year) return false;
  if (fix.product && !isTarget(row, fix.product)) return false;
  return fix.kind === 'change_product' || row.packsize > 1;
}

function isSaleOf(
  { source, hasQuantity, hasPackages }: Pick<RowBlock, 'source' | 'hasQuantity' | 'hasPackages'>,
  fix: RowFix,
): boolean {
  if (fix.kind === 'change_product') return true;
  return (fix.sources?.includes(source) ?? true) && !hasQuantity && hasPackages;
}

/** The row after a fix, or the very same object if the fix does not touch it. */
export function applyFix(row: SaleRow, fix: Fix): SaleRow {
  if (fix.kind === 'scale_population' || !isProductOf(row, fix)) return row;
  if (fix.kind === 'change_product') return withProduct(row, { ...productOf(row), ...fix.changes });

  const hasPackages = Object.values(row.packages).some(Boolean);
  if (!isSaleOf({ source: row.source, hasQuantity: row.quantity !== null, hasPackages }, fix))
    return row;
  const quantity: Quantity = { unit: 'units', amounts: row.packages };
  return { ...row, quantity, packages: packagesOf(quantity, row) };
}

/** The blocks in which a fix would change a row. */
export function blocksTouchedBy<Block extends RowBlock>(
  { articles, blocks }: PackedRows<Block>,
  fix: Fix,
): Block[] {
  if (fix.kind === 'scale_population') return [];
  const isMeant = articles.map(({ row }) => isProductOf(row, fix));
  return blocks.filter(
    (block) => isSaleOf(block, fix) && block.articles.some((place) => isMeant[place]),
  );
}

/** The population after a fix, or the very same object if the fix does not touch it. */
export function applyPopulationFix<Line extends Population>(line: Line, fix: Fix): Line {
  if (fix.kind !== 'scale_population') return line;
  const isMeant = fix.populations.some(
    (other) =>
      other.year === line.year &&
      other.sector === line.sector &&
      other.level === line.level &&
      other.atcClass === line.atcClass &&
      other.provinceId === line.provinceId &&
      other.population === line.population,
  );
  return isMeant ? { ...line, population: Math.round(line.population * fix.factor) } : line;
}

function isTarget(row: ProductRow, target: FixTarget): boolean {
  return (
    row.productId === target.productId &&
    descriptionKey(row) === descriptionKey({ ...target, details: null })
  );
}
