import type { DosedProduct } from '../calculation/calculateRow';
import { LEVELS } from '../codes/codes';
import { levelColumnOf } from '../checks/strata';
import type { Population } from '../population/population';
import { isDosedAlike } from '../rows/isDosedAlike';
import type { ProductRow, SourceRow } from '../rows/row';
import type { Fix, FixTarget } from './suspicion';

export const COLUMN_OF: Record<keyof DosedProduct, string> = {
  atc5: 'ATC5',
  route: 'ROUTE_ADMIN',
  salt: 'SALT',
  combination: 'COMBINATION',
  strength: 'STRENGTH',
  strengthUnit: 'STRENGTH_UNIT',
  concentrationVolume: 'CONCENTRATION_VOLUME',
  volume: 'VOLUME',
  packsize: 'PACKSIZE',
};
export const DOSED_FIELDS = Object.keys(COLUMN_OF) as (keyof DosedProduct)[];

/**
 * The row after a fix, or the very same object if the fix does not touch it. Each replaced value
 * stays in `details`, as `ORIGINAL_` and its column.
 */
export function applyFix(row: SourceRow, fix: Fix): SourceRow {
  if (fix.kind === 'scale_population' || row.kind !== 'product') return row;
  if (row.year !== fix.year || (fix.product && !isTarget(row, fix.product))) return row;
  if (fix.kind === 'change_product') return changeProduct(row, fix.changes);
  return row.packsize > 1 && !isFromSingleUnits(row) ? dividePackages(row, row.packsize) : row;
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
  return row.productId === target.productId && isDosedAlike(row, { ...row, ...target });
}

/** Whether the row's packages were worked out from single units and its pack size. */
export function isFromSingleUnits(row: SourceRow): boolean {
  return row.kind === 'product' && row.details?.QUANTITY_UNIT === 'units';
}

function changeProduct(row: ProductRow, changes: Partial<DosedProduct>): ProductRow {
  const replaced = DOSED_FIELDS.filter((field) => field in changes).map((field): Replaced => [
    COLUMN_OF[field],
    row[field],
  ]);
  const changed = { ...row, ...changes, details: keep(row, replaced) };
  // The tablets sold stay as many, whatever the pack size.
  return isFromSingleUnits(row)
    ? dividePackages(changed, changed.packsize / row.packsize)
    : changed;
}

function dividePackages(row: ProductRow, divisor: number): ProductRow {
  const filled = LEVELS.filter((level) => row.packages[level]);
  if (divisor === 1 || !Number.isFinite(divisor) || filled.length === 0) return row;
  const packages = { ...row.packages };
  for (const level of filled) packages[level] = (packages[level] ?? 0) / divisor;
  const replaced = filled.map((level): Replaced => [
    levelColumnOf('product', level),
    row.packages[level],
  ]);
  return { ...row, packages, details: keep(row, replaced) };
}

type Replaced = [column: string, value: string | number | null];

/** After a second fix, the value that the file gave is still the one kept. */
function keep(row: ProductRow, replaced: Replaced[]): Record<string, string> {
  const originals = replaced.map(([column, value]): [string, string] => [
    `ORIGINAL_${column}`,
    String(value ?? ''),
  ]);
  return { ...Object.fromEntries(originals), ...row.details };
}
