import { createFinding, hasError, readProducts } from '@amc-portal/amc-core';
import type { ConsumptionOptions, Finding, Product, Sheet } from '@amc-portal/amc-core';
import type { RegistryProduct, TypedProduct } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../database/database';
import { fieldRefusal, found } from '../http/ApiError';
import { readProvinces } from '../provinces/readProvinces';
import type { LoadedEdition } from '../reference/editions';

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

/** Typed fields as a sheet of one line, for the reader of files. */
export function toSheet(country: string, fields: TypedProduct): Sheet {
  const missing = REQUIRED.filter((field) => (fields[field] ?? '') === '').map((field) =>
    field.toUpperCase(),
  );
  refuseTypedOnError(
    missing.map((column) => createFinding('value_missing', { column }, { column })),
  );
  const { route, product_id, ...others } = fields;
  const cells = {
    ...others,
    country,
    route_admin: route,
    product_id: String(product_id ?? '') || fields.label,
  };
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
