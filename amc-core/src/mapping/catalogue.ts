import { groupBy } from '../collections/groupBy';
import { remembering } from '../reading/cells/vocabularies';
import type { Product } from '../rows/row';
import { textKey } from '../sheets/textKey';

/** What a country has said about labels. */
export interface Catalogue {
  products: readonly Product[];
  skippedLabels: readonly string[];
}

export interface LabelEntry {
  key: string;
  products: readonly Product[];
  isSkipped: boolean;
}

export function createLabelLookup(catalogue: Catalogue): (label: string) => LabelEntry {
  const byLabel = groupBy(catalogue.products, ({ label }) => textKey(label));
  const skipped = new Set(catalogue.skippedLabels.map(textKey));
  return remembering((label) => {
    const key = textKey(label);
    return { key, products: byLabel.get(key) ?? [], isSkipped: skipped.has(key) };
  });
}
