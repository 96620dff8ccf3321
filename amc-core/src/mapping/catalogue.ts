import { groupBy } from '../collections/groupBy';
import { labelKey } from '../labels/normalise';
import { remembering } from '../reading/cells/vocabularies';
import type { Product } from '../rows/row';

/** What a country has said about labels. */
export interface Catalogue {
  products: readonly Product[];
  skippedLabels: readonly string[];
  /** The product of every sale that is not skipped, for a reading that only looks for faults. */
  standIn?: Product;
}

export interface LabelEntry {
  key: string;
  products: readonly Product[];
  isSkipped: boolean;
}

export function createLabelLookup(catalogue: Catalogue): (label: string) => LabelEntry {
  const byLabel = groupBy(catalogue.products, ({ label }) => labelKey(label));
  const skipped = new Set(catalogue.skippedLabels.map(labelKey));
  return remembering((label) => {
    const key = labelKey(label);
    return { key, products: byLabel.get(key) ?? [], isSkipped: skipped.has(key) };
  });
}

export function withStandIn(entry: LabelEntry, { standIn }: Catalogue): LabelEntry {
  return standIn && !entry.isSkipped ? { ...entry, products: [standIn] } : entry;
}
