import { calculateProduct } from '@amc-portal/amc-core';
import type { ProductVersion, Reference } from '@amc-portal/amc-core';
import type { RegistryProduct } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import type { SelectQueryBuilder, SqlBool } from 'kysely';
import { assertCountry, found, namedInFull, readCountryNames } from '../../platform';
import type { Actor, Queries, SearchShape } from '../../platform';
import { toVersion } from '../ledger/products';
import type { StoredVersion } from '../ledger/products';
import type { ProductOrigin } from '../ledger/tables';
import { toFields } from './typedProduct';

/** A product with the version that the registry shows. */
export interface StoredProduct extends StoredVersion {
  country: string;
  origin: ProductOrigin;
  version: number;
}

/** The list and "delete all" share this, so that what goes is what was shown. */
export async function productSearch(db: Queries, actor: Actor, search = ''): Promise<SearchShape> {
  const countries = await readCountryNames(db, actor.language);
  return {
    search: ['label', 'product_id', 'atc5'],
    named: { country: namedInFull(countries, search) },
  };
}

const IS_LISTED = sql<SqlBool>`(origin = 'registry' or (origin = 'data' and exists (
  select 1 from product_versions as own join source_rows on source_rows.version_id = own.id
  where own.registry_id = products.id and is_replaced = 0
)))`;

export function toRegistryProduct(stored: StoredProduct, reference: Reference): RegistryProduct {
  const product: ProductVersion = toVersion(stored);
  const result = calculateProduct(product, reference);
  return {
    ...toFields(product),
    id: stored.registry_id,
    version: stored.version,
    country: stored.country,
    from_month: stored.from_month,
    substance: reference.atcName(result.atc5),
    ddd_per_package: result.dddPerUnit,
    left_out: result.leftOut,
  };
}

/** Null is every country. */
export function selectProducts(
  db: Queries,
  country: string | null,
): SelectQueryBuilder<{ listed: StoredProduct }, 'listed', StoredProduct> {
  const listed = db
    .selectFrom('products')
    .innerJoin('product_versions', 'product_versions.registry_id', 'products.id')
    .selectAll('product_versions')
    .select(['country', 'origin', 'version'])
    .where('is_current', '=', 1)
    .where(IS_LISTED)
    .$if(country !== null, (all) => all.where('country', '=', country));
  return db.selectFrom(listed.as('listed')).selectAll() as never;
}

export async function findProduct(db: Queries, actor: Actor, id: number): Promise<StoredProduct> {
  const stored = found(
    await selectProducts(db, null).where('registry_id', '=', id).executeTakeFirst(),
  );
  assertCountry(actor, stored.country);
  return stored;
}

/** What the product was before each real change, newest first. */
export async function readEarlierVersions(
  db: Queries,
  product: StoredProduct,
): Promise<StoredProduct[]> {
  const versions = await db
    .selectFrom('product_versions')
    .selectAll()
    .where((is) => is.and({ registry_id: product.registry_id, is_current: 0, corrected_to: null }))
    .execute();
  return versions
    .map((one) => ({ ...product, ...one }))
    .sort((a, b) => (b.from_month ?? '').localeCompare(a.from_month ?? ''));
}
