import type { Product } from '@amc-portal/amc-core';
import type { TypedProduct } from '@amc-portal/shared-sdk/contract';
import { ApiError, assertVersion, change, contains, inBatches } from '../../platform';
import type { Actor, Change, Database, Queries } from '../../platform';
import { ensureCountry, loadEditionInForce, lockCountry } from '../../reference';
import {
  findProduct,
  productOf,
  SEARCHED,
  selectProducts,
  toColumns,
  updateProduct,
} from './queries';
import type { StoredProduct } from './queries';
import { readTypedProduct, toFields } from './typedProduct';

export const LABELS_LOGGED = 200;

async function assertFreeId(
  db: Queries,
  country: string,
  { productId }: Product,
  ownId?: number,
): Promise<void> {
  const other = await selectProducts(db, country)
    .where('product_id', '=', productId)
    .executeTakeFirst();
  if (!other || other.id === ownId) return;
  throw new ApiError(409, 'product_exists', { id: productId }, { field: 'product_id' });
}

export function addProduct(
  database: Database,
  actor: Actor,
  country: string,
  fields: TypedProduct,
): Promise<StoredProduct> {
  return change(database, actor, async (work) => {
    const { trx, log } = work;
    await lockCountry(trx, country);
    await ensureCountry(work, actor, country);
    const product = await readTypedProduct(trx, country, await loadEditionInForce(trx), fields);
    await assertFreeId(trx, country, product);
    log({
      kind: 'registry',
      action: 'create',
      subject: product.label,
      country,
      after: toFields(product),
    });
    return trx
      .insertInto('registry_products')
      .values(toColumns(country, product))
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

export function editProduct(
  database: Database,
  actor: Actor,
  id: number,
  { version, ...fields }: TypedProduct & { version?: number },
): Promise<StoredProduct> {
  return change(database, actor, async ({ trx, log }) => {
    const { country } = await findProduct(trx, actor, id);
    await lockCountry(trx, country);
    const stored = await findProduct(trx, actor, id);
    assertVersion(stored, version);
    const before = productOf(stored);
    // An uploaded product may have descriptive columns that the form lacks.
    const { PAEDIATRIC_PRODUCT: _paediatric, FORM: _form, ...otherDetails } = before.details ?? {};
    const merged = { ...otherDetails, ...toFields(before), ...fields };
    const product = await readTypedProduct(trx, country, await loadEditionInForce(trx), merged);
    await assertFreeId(trx, country, product, id);
    log({
      kind: 'registry',
      action: 'update',
      subject: product.label,
      country,
      before: toFields(before),
      after: toFields(product),
    });
    return updateProduct(trx, stored, product);
  });
}

async function remove(
  { trx, log }: Change,
  country: string,
  products: StoredProduct[],
): Promise<void> {
  for (const ids of inBatches(products.map(({ id }) => id))) {
    await trx.deleteFrom('registry_products').where('id', 'in', ids).execute();
  }
  const before = {
    count: products.length,
    products: products.slice(0, LABELS_LOGGED).map((one) => toFields(productOf(one))),
  };
  log({
    kind: 'registry',
    action: 'delete',
    subject: products.length === 1 ? String(products[0]?.label) : country,
    country,
    before,
  });
}

export function deleteProducts(database: Database, actor: Actor, ids: number[]): Promise<number> {
  return change(database, actor, async (work) => {
    const products: StoredProduct[] = [];
    for (const id of new Set(ids)) products.push(await findProduct(work.trx, actor, id));
    for (const country of new Set(products.map((one) => one.country))) {
      await remove(
        work,
        country,
        products.filter((one) => one.country === country),
      );
    }
    return products.length;
  });
}

export function deleteAllProducts(
  database: Database,
  actor: Actor,
  country: string,
  search = '',
): Promise<number> {
  return change(database, actor, async (work) => {
    await lockCountry(work.trx, country);
    const products = await selectProducts(work.trx, country)
      .where((where) => where.or(SEARCHED.map((column) => contains(column, search))))
      .execute();
    await remove(work, country, products);
    return products.length;
  });
}
