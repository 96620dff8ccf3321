import { createLabelReader } from '@amc-portal/amc-core';
import type { LabelReader } from '@amc-portal/amc-core';
import type { Queries } from '../../platform';
import { loadEditionInForce } from '../../reference';
import { readBrands } from '../brands/queries';
import { toVersion } from '../ledger/products';
import { selectProducts } from '../registry/queries';

/** A reader with the edition in force and a country's registry and brands. Without a country, with none. */
export async function loadLabelReader(db: Queries, country: string | null): Promise<LabelReader> {
  const { tables } = await loadEditionInForce(db);
  const stored =
    country === null ? [] : await selectProducts(db, country).orderBy('registry_id').execute();
  return createLabelReader(
    tables,
    stored.map(toVersion),
    country === null ? [] : await readBrands(db, country),
  );
}
