import { isDosedAlike, labelKey, withUnknownPacksize } from '@amc-portal/amc-core';
import type { Product } from '@amc-portal/amc-core';
import type { AcceptedLabels } from '@amc-portal/shared-sdk/contract';
import { ApiError, change, inBatches, insertMany, now } from '../../platform';
import type { Actor, Change, Database } from '../../platform';
import { ensureCountry, loadEditionInForce, lockCountry } from '../../reference';
import { toVersion } from '../ledger/products';
import { selectProducts } from '../registry/queries';
import { LABELS_LOGGED, registerProducts } from '../registry/service';
import { readTypedProducts, toFields } from '../registry/typedProduct';
import { readSkippedLabels } from './readCatalogue';

/** Sending a product again changes nothing. A registry product is never overwritten here. */
async function addProducts(
  { trx }: Change,
  country: string,
  products: Product[],
): Promise<Product[]> {
  const stored = new Map(
    (await selectProducts(trx, country).where('origin', '=', 'registry').execute()).map((one) => [
      one.product_id,
      toVersion(one),
    ]),
  );
  const added = products.filter((product) => {
    const before = stored.get(product.productId);
    if (!before) return true;
    const isSame =
      labelKey(before.label) === labelKey(product.label) &&
      isDosedAlike({ ...before, kind: 'product' }, { ...product, kind: 'product' });
    if (!isSame) throw new ApiError(409, 'product_exists', { id: product.productId });
    return false;
  });
  await registerProducts(trx, country, added);
  return added;
}

/** Returns the labels that are newly skipped. One that is accepted is skipped no longer. */
async function updateSkipped(
  { trx }: Change,
  country: string,
  accepted: Product[],
  labels: string[],
): Promise<string[]> {
  const acceptedKeys = new Set(accepted.map(({ label }) => labelKey(label)));
  const both = labels.find((label) => acceptedKeys.has(labelKey(label)));
  if (both)
    throw new ApiError(422, 'label_accepted_and_skipped', { label: both }, { field: 'skipped' });

  const stored = await readSkippedLabels(trx, country);
  const lifted = stored.filter(({ label }) => acceptedKeys.has(labelKey(label)));
  for (const ids of inBatches(lifted.map(({ id }) => id))) {
    await trx.deleteFrom('skipped_labels').where('id', 'in', ids).execute();
  }
  const fresh = new Map(labels.map((label) => [labelKey(label), label]));
  for (const { label } of stored) fresh.delete(labelKey(label));
  const skipped = [...fresh.values()];
  await insertMany(trx, 'skipped_labels', skipped, (label) => ({
    country,
    label,
    created_at: now(),
  }));
  return skipped;
}

export function acceptLabels(
  database: Database,
  { actor, country, ...sent }: AcceptedLabels & { actor: Actor },
): Promise<{ added: number; unchanged: number; skipped: number }> {
  return change(database, actor, async (work) => {
    await lockCountry(work.trx, country);
    await ensureCountry(work, actor, country);
    const edition = await loadEditionInForce(work.trx);
    const typed = sent.products.map(({ is_packsize_unknown: _, ...fields }) => fields);
    const unsized = new Set(
      sent.products
        .filter((one) => one.is_packsize_unknown)
        .map(({ label }) => labelKey(String(label))),
    );
    const products = (await readTypedProducts(work.trx, country, edition, typed)).map((product) =>
      unsized.has(labelKey(product.label)) ? withUnknownPacksize(product) : product,
    );
    const added = await addProducts(work, country, products);
    const skipped = await updateSkipped(work, country, products, sent.skipped);
    const outcome = {
      added: added.length,
      unchanged: products.length - added.length,
      skipped: skipped.length,
    };
    const after = {
      ...outcome,
      products: added.slice(0, LABELS_LOGGED).map(toFields),
      labels: skipped.slice(0, LABELS_LOGGED),
    };
    work.log({ kind: 'registry', action: 'import', subject: country, country, after });
    return outcome;
  });
}
