import { productOf } from '@amc-portal/amc-core';
import type { Product } from '@amc-portal/amc-core';
import type { ProductEdit, TypedProduct, YearEffects } from '@amc-portal/shared-sdk/contract';
import { isDeepStrictEqual } from 'node:util';
import {
  ApiError,
  assertVersion,
  change,
  changeOrRehearse,
  found,
  matchesShape,
} from '../../platform';
import type { Actor, Change, Database, Queries, Transaction } from '../../platform';
import { ensureCountry, loadEditionInForce, lockCountry } from '../../reference';
import { changeProducts } from '../ledger/changeProducts';
import { ensureProducts, setOrigin, toVersion } from '../ledger/products';
import { findProduct, productSearch, selectProducts } from './queries';
import type { StoredProduct } from './queries';
import { readTypedProduct, toFields } from './typedProduct';

export const LABELS_LOGGED = 200;

/** Files may bring several products with one id, but a user's own ids stay apart. */
async function assertFreeId(db: Queries, country: string, { productId }: Product): Promise<void> {
  const other = await selectProducts(db, country)
    .where('product_id', '=', productId)
    .where('origin', '=', 'registry')
    .executeTakeFirst();
  if (other) throw new ApiError(409, 'product_exists', { id: productId }, { field: 'product_id' });
}

/** Puts products in the registry for good. One that a file has brought already takes the new details. */
export async function registerProducts(
  trx: Transaction,
  country: string,
  products: readonly Product[],
): Promise<number[]> {
  const versions = await ensureProducts(trx, country, products, 'registry');
  const pairs = products.map((to) => ({ from: found(versions.get(to)), to }));
  await changeProducts(
    trx,
    country,
    pairs.filter(({ from, to }) => to.details && !isDeepStrictEqual(from.details, to.details)),
  );
  return pairs.map(({ from }) => from.registryId);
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
    const [id] = await registerProducts(trx, country, [product]);
    return findProduct(trx, actor, found(id));
  });
}

export function editProduct(
  database: Database,
  { actor, id, edit }: { actor: Actor; id: number; edit: ProductEdit },
): Promise<YearEffects & { product: StoredProduct }> {
  const { version, from_month: fromMonth, dry_run, ...fields } = edit;
  return changeOrRehearse(database, actor, dry_run, async ({ trx, log }) => {
    const { country } = await findProduct(trx, actor, id);
    await lockCountry(trx, country);
    const stored = await findProduct(trx, actor, id);
    assertVersion(stored, version);
    if (fromMonth && stored.from_month && fromMonth <= stored.from_month) {
      throw new ApiError(
        422,
        'product_change_too_early',
        { month: stored.from_month },
        { field: 'from_month' },
      );
    }
    const from = toVersion(stored);
    // An uploaded product may have descriptive columns that the form lacks.
    const { PAEDIATRIC_PRODUCT: _paediatric, FORM: _form, ...otherDetails } = from.details ?? {};
    const merged = { ...otherDetails, ...toFields(from), ...fields };
    const to = await readTypedProduct(trx, country, await loadEditionInForce(trx), merged);
    if (to.productId !== from.productId) await assertFreeId(trx, country, to);

    await setOrigin(trx, [id], 'registry');
    const effects = await changeProducts(
      trx,
      country,
      isDeepStrictEqual(productOf(from), to) ? [] : [{ from, to, fromMonth }],
    );
    const after = {
      ...toFields(to),
      from_month: fromMonth,
      years: effects.years.map(({ year }) => year),
    };
    log({
      kind: 'registry',
      action: 'update',
      subject: to.label,
      country,
      before: toFields(from),
      after,
    });
    const product = await findProduct(trx, actor, id);
    return { ...effects, product: dry_run ? { ...product, version: stored.version } : product };
  });
}

/** Their rows stay as they are. */
async function remove(
  { trx, log }: Change,
  country: string,
  products: StoredProduct[],
): Promise<void> {
  await setOrigin(
    trx,
    products.map(({ registry_id }) => registry_id),
    'removed',
  );
  const before = {
    count: products.length,
    products: products.slice(0, LABELS_LOGGED).map((one) => toFields(toVersion(one))),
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
      .where(matchesShape(await productSearch(work.trx, actor, search), search))
      .execute();
    await remove(work, country, products);
    return products.length;
  });
}
