import type { Population } from '../population/population';
import { descriptionKey, packagesOf, productOf, withProduct } from '../products/productVersions';
import type { ProductRow, Quantity, SaleRow } from '../rows/row';
import type { Fix, FixTarget } from './suspicion';

/** The row after a fix, or the very same object if the fix does not touch it. */
export function applyFix(row: SaleRow, fix: Fix): SaleRow {
  if (fix.kind === 'scale_population' || row.kind !== 'product') return row;
  if (row.year !== fix.year || (fix.product && !isTarget(row, fix.product))) return row;
  if (fix.kind === 'change_product') return withProduct(row, { ...productOf(row), ...fix.changes });

  const isMeant = fix.sources?.includes(row.source) ?? true;
  if (!isMeant || row.quantity || !(row.packsize > 1)) return row;
  if (!Object.values(row.packages).some(Boolean)) return row;
  const quantity: Quantity = { unit: 'units', amounts: row.packages };
  return { ...row, quantity, packages: packagesOf(quantity, row) };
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
