import { DescriptionMap } from '@amc-portal/amc-core';
import type { Product, ProductVersion, SaleRow } from '@amc-portal/amc-core';
import type { Insertable, Selectable } from 'kysely';
import { inBatches, insertMany } from '../../platform';
import type { Queries, Schema, Transaction } from '../../platform';
import { filled } from './rowColumns';
import type { ProductOrigin } from './tables';

export type StoredVersion = Selectable<Schema['product_versions']>;

export interface PlacedVersion extends ProductVersion {
  origin: ProductOrigin;
  isCurrent: boolean;
}

export function toVersion(stored: StoredVersion): ProductVersion {
  // Spelled out, because a spread makes each of these many objects slower and larger.
  return {
    versionId: stored.id,
    registryId: stored.registry_id,
    fromMonth: stored.from_month,
    correctedTo: stored.corrected_to,
    label: stored.label,
    atc5: stored.atc5,
    route: stored.route,
    salt: stored.salt,
    combination: stored.combination,
    packsize: stored.packsize,
    strength: stored.strength,
    volume: stored.volume,
    productId: stored.product_id,
    strengthUnit: stored.strength_unit,
    concentrationVolume: stored.concentration_volume,
    details: JSON.parse(stored.details_json ?? 'null') as Product['details'],
  };
}

export function toVersionColumns(
  product: Product,
  {
    registry_id,
    from_month,
    is_current,
  }: Pick<StoredVersion, 'registry_id' | 'from_month' | 'is_current'>,
): Insertable<Schema['product_versions']> {
  const { label, atc5, route, salt, combination, packsize, strength, volume, details } = product;
  // What a file said before a correction belongs to its rows.
  const own = Object.entries(details ?? {}).filter(([name]) => !name.startsWith('ORIGINAL_'));
  return {
    registry_id,
    from_month,
    is_current,
    label,
    atc5,
    route,
    salt,
    combination,
    packsize,
    strength,
    volume,
    product_id: product.productId,
    strength_unit: product.strengthUnit,
    concentration_volume: product.concentrationVolume,
    details_json: own.length > 0 ? JSON.stringify(Object.fromEntries(own)) : null,
  };
}

/** Adds the versions that `known` lacks to it. */
export async function loadVersions(
  db: Queries,
  ids: Iterable<number | null>,
  known: Map<number | null, ProductVersion>,
): Promise<void> {
  const wanted = [...new Set(ids)].flatMap((id) => (id === null || known.has(id) ? [] : id));
  for (const batch of inBatches(wanted)) {
    for (const stored of await db
      .selectFrom('product_versions')
      .selectAll()
      .where('id', 'in', batch)
      .execute()) {
      known.set(stored.id, toVersion(stored));
    }
  }
}

/** Every version of a country's products, corrected ones too, oldest first. */
export async function readVersions(db: Queries, country: string): Promise<PlacedVersion[]> {
  const own = db
    .selectFrom('product_versions')
    .innerJoin('products', 'products.id', 'product_versions.registry_id')
    .orderBy('product_versions.id');
  const ids = await own.select('product_versions.id').where('country', '=', country).execute();
  const versions: PlacedVersion[] = [];
  // In batches, since the driver's records take twice the memory of what is made of them.
  for (const batch of inBatches(ids.map(({ id }) => id))) {
    const stored = await own
      .selectAll('product_versions')
      .select('origin')
      .where('product_versions.id', 'in', batch)
      .execute();
    for (const one of stored)
      versions.push(
        Object.assign(toVersion(one), { origin: one.origin, isCurrent: one.is_current === 1 }),
      );
  }
  return versions;
}

/** The versions that a new file follows. Deleting a product forgets its corrections. */
export async function readFollowedVersions(
  db: Queries,
  country: string,
): Promise<ProductVersion[]> {
  const changed = await db
    .selectFrom('product_versions')
    .innerJoin('products', 'products.id', 'product_versions.registry_id')
    .select('products.id')
    .where('country', '=', country)
    .where((is) => is.or([is('corrected_to', 'is not', null), is('from_month', 'is not', null)]))
    .limit(1)
    .executeTakeFirst();
  return changed
    ? (await readVersions(db, country)).filter(({ origin }) => origin !== 'removed')
    : [];
}

export async function setOrigin(
  trx: Transaction,
  ids: readonly number[],
  origin: ProductOrigin,
): Promise<void> {
  for (const batch of inBatches(ids))
    await trx.updateTable('products').set({ origin }).where('id', 'in', batch).execute();
}

/**
 * The standing version of each description. One that the country lacks becomes a product, and one
 * that was deleted comes back.
 */
export async function ensureProducts(
  trx: Transaction,
  country: string,
  products: Iterable<Product>,
  origin: 'registry' | 'data',
): Promise<DescriptionMap<ProductVersion>> {
  const standing = (await readVersions(trx, country)).filter(
    ({ correctedTo }) => correctedTo === null,
  );
  const known = new DescriptionMap<ProductVersion & { origin?: ProductOrigin }>();
  for (const version of standing)
    if (version.origin !== 'removed' || !known.get(version)) known.set(version);

  const fresh = new DescriptionMap<Product>();
  const raised = new Set<number>();
  for (const product of products) {
    const version = known.get(product);
    if (!version && !fresh.get(product)) fresh.set(product);
    if (version && version.origin !== origin && version.origin !== 'registry')
      raised.add(version.registryId);
  }
  await setOrigin(trx, [...raised], origin);

  for (const batch of inBatches(fresh.values(), 500)) {
    const added = await trx
      .insertInto('products')
      .values(batch.map(() => ({ country, origin })))
      .returning('id')
      .execute();
    const ids = added.map(({ id }) => id).sort((a, b) => a - b);
    await insertMany(trx, 'product_versions', batch, (product, index) =>
      toVersionColumns(product, {
        registry_id: filled(ids[index]),
        from_month: null,
        is_current: 1,
      }),
    );
    for (const stored of await trx
      .selectFrom('product_versions')
      .selectAll()
      .where('registry_id', 'in', ids)
      .execute())
      known.set(toVersion(stored));
  }
  return known;
}

/** The versions that rows will point at. */
export function ensureVersionsOf(
  trx: Transaction,
  country: string,
  rows: readonly { row: SaleRow }[],
): Promise<DescriptionMap<ProductVersion>> {
  function* products(): Generator<Product> {
    for (const { row } of rows) if (row.kind === 'product') yield row;
  }
  return ensureProducts(trx, country, products(), 'data');
}
