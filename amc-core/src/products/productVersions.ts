import { LEVELS } from '../codes/codes';
import { groupBy } from '../collections/groupBy';
import type { DosedProduct } from '../calculation/calculateRow';
import type { Finding } from '../findings/finding';
import { createRowFindings } from '../findings/rowFindings';
import { labelKey } from '../labels/normalise';
import { remembering } from '../reading/cells/vocabularies';
import { isDosedAlike } from '../rows/isDosedAlike';
import { monthText, spanOf } from '../rows/months';
import type { ByLevel, Product, ProductRow, Quantity, QuantityUnit, SaleRow } from '../rows/row';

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

/** One description of a registry's product. It never changes, so that locked years can point at it. */
export interface ProductVersion extends Product {
  versionId: number;
  registryId: number;
  /** Such as `2023-07`, after a real change. */
  fromMonth: string | null;
  /** The version that says what this one should have said. */
  correctedTo: number | null;
}

const keyOfLabel = remembering(labelKey);

/** Equal for one id, label and dose. Two sources may use one id for different products. */
export function descriptionKey(product: Product): string {
  return `${DOSED_FIELDS.map((field) => product[field]).join('|')}\n${keyOfLabel(product.label)}\n${product.productId}`;
}

export function productOf(from: Product): Product {
  const { productId, label, atc5, route, salt, combination, details } = from;
  const { packsize, strength, strengthUnit, concentrationVolume, volume } = from;
  return {
    productId,
    label,
    atc5,
    route,
    salt,
    combination,
    packsize,
    strength,
    strengthUnit,
    concentrationVolume,
    volume,
    details,
  };
}

const GRAMS: Record<string, number> = { G: 1, MG: 1e-3, MCG: 1e-6 };

/**
 * How many of a unit a package holds. Null where the product cannot be measured in it. A size of 0
 * counts as 1, since it leaves the row out of the figures, with its own warning.
 */
export function sizeOfPackage(unit: QuantityUnit, product: DosedProduct): number | null {
  const { strength, strengthUnit, volume, concentrationVolume } = product;
  const items = product.packsize || 1;
  if (unit === 'units') return items;
  if (unit === 'ml') return volume === null ? null : items * (volume || 1);
  const grams = GRAMS[strengthUnit];
  const doses = volume && concentrationVolume ? volume / concentrationVolume : 1;
  return grams === undefined ? null : items * doses * (strength || 1) * grams;
}

/** The product must be one that `sizeOfPackage` can measure in the unit. */
export function packagesOf({ unit, amounts }: Quantity, product: DosedProduct): ByLevel {
  const size = sizeOfPackage(unit, product);
  if (size === null) throw new Error(`${product.atc5} cannot be measured in ${unit}`);
  const packages = { ...amounts };
  for (const level of LEVELS) packages[level] &&= packages[level] / size;
  return packages;
}

/**
 * The row as a sale of another description. The tablets sold stay as many, whatever the pack size.
 * Each value that the file gave stays in `details`, as `ORIGINAL_` and its column.
 */
export function withProduct(row: ProductRow, product: Product): ProductRow {
  const details = { ...row.details, ...product.details };
  for (const field of DOSED_FIELDS) {
    const name = `ORIGINAL_${COLUMN_OF[field]}`;
    if (row[field] !== product[field])
      details[name] = row.details?.[name] ?? String(row[field] ?? '');
  }
  // Millilitres of what proves to be no liquid can only stay as many packages.
  const quantity =
    row.quantity && sizeOfPackage(row.quantity.unit, product) !== null ? row.quantity : null;
  return {
    ...row,
    ...productOf(product),
    quantity,
    packages: quantity ? packagesOf(quantity, product) : row.packages,
    details: Object.keys(details).length > 0 ? details : null,
  };
}

/** Remembers its last answer, since a product's rows mostly follow each other. */
export function byDescription<Value>(
  find: (key: string, row: ProductRow) => Value,
): (row: ProductRow) => Value {
  let last: { row: ProductRow; value: Value } | undefined;
  return (row) => {
    const isSame =
      last?.row.productId === row.productId &&
      last.row.label === row.label &&
      isDosedAlike(last.row, row);
    if (!last || !isSame) last = { row, value: find(descriptionKey(row), row) };
    return last.value;
  };
}

/**
 * Gives a file's rows the registry's corrections, and each the version of its own month. A version
 * is taken only if it agrees with the columns that the file itself has, which are `stated`.
 */
export function followRegistry(
  rows: readonly SaleRow[],
  versions: readonly ProductVersion[],
  stated: readonly string[],
): { rows: readonly SaleRow[]; findings: Finding[] } {
  if (!versions.some((one) => one.correctedTo !== null || one.fromMonth !== null))
    return { rows, findings: [] };
  const report = createRowFindings();
  const byId = new Map(versions.map((one) => [one.versionId, one]));
  const standing = versions.filter(({ correctedTo }) => correctedTo === null);
  const histories = groupBy(standing, ({ registryId }) => registryId);
  const byKey = new Map([...versions, ...standing].map((one) => [descriptionKey(one), one]));
  const describedBy = byDescription((key) => byKey.get(key));
  const statedFields = DOSED_FIELDS.filter((field) => stated.includes(COLUMN_OF[field]));
  const reported = new Set<ProductVersion>();

  function follow(row: ProductRow): ProductRow {
    const given = describedBy(row);
    if (!given) return row;
    let version = given;
    while (version.correctedTo !== null)
      version = byId.get(version.correctedTo) ?? { ...version, correctedTo: null };
    if (!isDosedAlike(row, { ...version, kind: 'product' }) && !reported.has(given)) {
      reported.add(given);
      report.add(row, 'product_corrected', 'PRODUCT_ID', { label: row.label });
    }
    const month = monthText(row.year, spanOf(row.months).first);
    const inForce = (histories.get(version.registryId) ?? [])
      .filter(({ fromMonth }) => (fromMonth ?? '') <= month)
      .reduce<ProductVersion | undefined>(
        (a, b) => (a && (a.fromMonth ?? '') > (b.fromMonth ?? '') ? a : b),
        undefined,
      );
    const corrected = version === given ? row : withProduct(row, version);
    if (
      !inForce ||
      inForce === version ||
      statedFields.some((field) => inForce[field] !== version[field])
    )
      return corrected;
    return { ...withProduct(corrected, inForce), details: corrected.details };
  }

  return {
    rows: rows.map((row) => (row.kind === 'product' ? follow(row) : row)),
    findings: report.findings,
  };
}
