import type { Catalogue } from '@amc-portal/amc-core';
import type { Queries } from '../../platform';
import { productOf, selectProducts } from '../registry/queries';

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

export async function readCatalogue(db: Queries, country: string): Promise<Catalogue> {
  const products = await selectProducts(db, country).orderBy('id').execute();
  const skipped = await readSkippedLabels(db, country);
  return { products: products.map(productOf), skippedLabels: skipped.map(({ label }) => label) };
}
