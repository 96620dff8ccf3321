import { createFinding, hasError, readProducts } from '@amc-portal/amc-core';
import type { Cell, ConsumptionOptions, Finding, Product, Sheet } from '@amc-portal/amc-core';
import type { RegistryProduct, TypedProduct } from '@amc-portal/shared-sdk/contract';
import { ApiError, digestFindings, fieldRefusal, found } from '../../platform';
import type { Queries } from '../../platform';
import { readProvinces } from '../../reference';
import type { LoadedEdition } from '../../reference';

const REQUIRED = ['label', 'atc5', 'route', 'strength', 'strength_unit', 'packsize'] as const;

export type ProductFields = Pick<RegistryProduct, keyof TypedProduct>;

export function toFields(product: Product): ProductFields {
  const { label, atc5, route, strength, packsize, volume, salt, combination, details } = product;
  return {
    ...{
      product_id: product.productId,
      label,
      atc5,
      route,
      strength,
      packsize,
      volume,
      salt,
      combination,
    },
    strength_unit: product.strengthUnit,
    concentration_volume: product.concentrationVolume,
    paediatric_product: details?.PAEDIATRIC_PRODUCT ?? null,
    form: details?.FORM ?? null,
  };
}

export async function readingOptions(
  db: Queries,
  country: string,
  edition: LoadedEdition,
): Promise<ConsumptionOptions> {
  return {
    country,
    provinces: await readProvinces(db, country),
    indexYear: edition.index_year,
    currentYear: new Date().getFullYear(),
    reference: edition.reference,
  };
}

/** Findings about a typed record name its fields, and no row. */
export function atFields(findings: readonly Finding[]): Finding[] {
  return findings.map((finding) => ({
    ...finding,
    row: null,
    column: finding.column === 'ROUTE_ADMIN' ? 'ROUTE' : finding.column,
  }));
}

export function refuseTypedOnError(findings: readonly Finding[]): void {
  if (hasError(findings)) throw fieldRefusal(atFields(findings));
}

function toCells(country: string, fields: TypedProduct): Record<string, Cell> {
  const { route, product_id, ...others } = fields;
  return {
    ...others,
    country,
    route_admin: route,
    product_id: String(product_id ?? '') || fields.label,
  };
}

/** Typed fields as a sheet of one line, for the reader of files. */
export function toSheet(country: string, fields: TypedProduct): Sheet {
  const missing = REQUIRED.filter((field) => (fields[field] ?? '') === '').map((field) =>
    field.toUpperCase(),
  );
  refuseTypedOnError(
    missing.map((column) => createFinding('value_missing', { column }, { column })),
  );
  const cells = toCells(country, fields);
  return { name: null, rows: [Object.keys(cells), Object.values(cells)] };
}

export async function readTypedProduct(
  db: Queries,
  country: string,
  edition: LoadedEdition,
  fields: TypedProduct,
): Promise<Product> {
  const options = { ...(await readingOptions(db, country, edition)), decimalMark: '.' } as const;
  const { products, findings } = readProducts([toSheet(country, fields)], options);
  refuseTypedOnError(findings);
  return found(products[0]);
}

/** Many at once. A finding's row is the product's place in the list, from 1. */
export async function readTypedProducts(
  db: Queries,
  country: string,
  edition: LoadedEdition,
  list: readonly TypedProduct[],
): Promise<Product[]> {
  if (list.length === 0) return [];
  const lines = list.map((fields) => toCells(country, fields));
  const names = [
    ...new Set([...REQUIRED.filter((name) => name !== 'route'), ...lines.flatMap(Object.keys)]),
  ];
  const rows = lines.map((cells) => names.map((name) => cells[name]));
  const options = { ...(await readingOptions(db, country, edition)), decimalMark: '.' } as const;
  const { products, findings } = readProducts([{ name: null, rows: [names, ...rows] }], options);
  if (!hasError(findings)) return products;
  const placed = atFields(findings).map((finding, at) => ({
    ...finding,
    row: (findings[at]?.row ?? 2) - 1,
  }));
  const label = String(list[(placed[0]?.row ?? 1) - 1]?.label ?? '');
  throw new ApiError(422, 'products_invalid', { label }, { findings: digestFindings(placed) });
}
