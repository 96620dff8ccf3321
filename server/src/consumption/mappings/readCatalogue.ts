import { labelKey } from '@amc-portal/amc-core';
import type { Catalogue } from '@amc-portal/amc-core';
import type { Queries } from '../../platform';
import { toVersion } from '../ledger/products';
import { selectProducts } from '../registry/queries';

export function readSkippedLabels(
  db: Queries,
  country: string,
): Promise<{ id: number; label: string }[]> {
  return db
    .selectFrom('skipped_labels')
    .select(['id', 'label'])
    .where('country', '=', country)
    .execute();
}

/** What a user has said of a label goes before what earlier files said. */
export async function readCatalogue(db: Queries, country: string): Promise<Catalogue> {
  const listed = await selectProducts(db, country).orderBy('registry_id').execute();
  const registered = new Set(
    listed.filter(({ origin }) => origin === 'registry').map(({ label }) => labelKey(label)),
  );
  const products = listed.filter(
    ({ origin, label }) => origin === 'registry' || !registered.has(labelKey(label)),
  );
  const skipped = await readSkippedLabels(db, country);
  return { products: products.map(toVersion), skippedLabels: skipped.map(({ label }) => label) };
}
