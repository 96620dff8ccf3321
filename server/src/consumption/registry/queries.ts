import { calculateProduct } from '@amc-portal/amc-core';
import type { Product, Reference } from '@amc-portal/amc-core';
import type { RegistryProduct } from '@amc-portal/shared-sdk/contract';
import type { Insertable, Selectable, SelectQueryBuilder } from 'kysely';
import { assertCountry, found } from '../../platform';
import type { Actor, Queries, Schema, Transaction } from '../../platform';
import { toFields } from './typedProduct';

export type StoredProduct = Selectable<Schema['registry_products']>;

export const SEARCHED = ['label', 'product_id', 'atc5'];

export function productOf(stored: StoredProduct): Product {
  return JSON.parse(stored.product_json) as Product;
}

export function toColumns(
  country: string,
  product: Product,
): Insertable<Schema['registry_products']> {
  const { productId, label, atc5 } = product;
  return { country, product_id: productId, label, atc5, product_json: JSON.stringify(product) };
}

export function toRegistryProduct(stored: StoredProduct, reference: Reference): RegistryProduct {
  const product = productOf(stored);
  const result = calculateProduct(product, reference);
  return {
    ...toFields(product),
    id: stored.id,
    version: stored.version,
    country: stored.country,
    substance: reference.atcName(result.atc5),
    ddd_per_package: result.dddPerUnit,
    left_out: result.leftOut,
  };
}

/** Null is every country. */
export function selectProducts(
  db: Queries,
  country: string | null,
): SelectQueryBuilder<Schema, 'registry_products', StoredProduct> {
  const all = db.selectFrom('registry_products').selectAll();
  return country === null ? all : all.where('country', '=', country);
}

export async function findProduct(db: Queries, actor: Actor, id: number): Promise<StoredProduct> {
  const stored = found(await selectProducts(db, null).where('id', '=', id).executeTakeFirst());
  assertCountry(actor, stored.country);
  return stored;
}

export function updateProduct(
  trx: Transaction,
  stored: StoredProduct,
  product: Product,
): Promise<StoredProduct> {
  return trx
    .updateTable('registry_products')
    .set({ ...toColumns(stored.country, product), version: stored.version + 1 })
    .where('id', '=', stored.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
