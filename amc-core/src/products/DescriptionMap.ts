import { labelKey } from '../labels/normalise';
import type { Product } from '../rows/row';
import { descriptionKey, DOSED_FIELDS } from './productVersions';

function isAlike(a: Product, b: Product): boolean {
  return (
    DOSED_FIELDS.every((field) => a[field] === b[field]) &&
    (a.label === b.label || labelKey(a.label) === labelKey(b.label))
  );
}

/**
 * A map by `descriptionKey` for work on every row. Most ids have one description, which is then
 * found without building its key.
 */
export class DescriptionMap<Item extends Product> {
  private readonly byId = new Map<string, Item>();
  private readonly others = new Map<string, Item>();

  get(product: Product): Item | undefined {
    const first = this.byId.get(product.productId);
    if (!first) return undefined;
    return isAlike(first, product) ? first : this.others.get(descriptionKey(product));
  }

  /** Takes the place of an item that is described alike. */
  set(item: Item): void {
    const first = this.byId.get(item.productId);
    if (!first || isAlike(first, item)) this.byId.set(item.productId, item);
    else this.others.set(descriptionKey(item), item);
  }

  values(): Item[] {
    return [...this.byId.values(), ...this.others.values()];
  }
}
