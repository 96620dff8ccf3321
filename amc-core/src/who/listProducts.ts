import { getOrCreate } from '../collections/getOrCreate';
import { groupBy } from '../collections/groupBy';
import type { SoldProduct, YearSale } from './yearSales';

export interface ListedProduct {
  /** Its id in the file. */
  id: string;
  product: SoldProduct;
  sales: YearSale[];
  /** Another product of the registry has this id too. */
  isRepeated: boolean;
}

/**
 * The products of some years, by id. WHO's files allow an id one content, so where a product has
 * changed, its later contents get an ending such as `/2023-07`.
 */
export function listProducts(sales: readonly YearSale[]): ListedProduct[] {
  const byKey = new Map<string, ListedProduct>();
  for (const sale of sales) {
    const { product } = sale;
    if (!product) continue;
    const listed = getOrCreate(byKey, product.key, (): ListedProduct => {
      return { id: product.productId, product, sales: [], isRepeated: false };
    });
    listed.sales.push(sale);
  }

  const all = [...byKey.values()].sort((a, b) => a.product.since.localeCompare(b.product.since));
  const byId = groupBy(all, ({ id }) => id);
  const taken = new Set(byId.keys());
  for (const namesakes of byId.values()) {
    const registered = groupBy(namesakes, ({ product }) => product.registryId);
    for (const one of namesakes) one.isRepeated = registered.size > 1;
    for (const later of [...registered.values()].flatMap((versions) => versions.slice(1))) {
      const wanted = `${later.id}/${later.product.since}`;
      later.id = wanted;
      for (let count = 2; taken.has(later.id); count++) later.id = `${wanted}/${count}`;
      taken.add(later.id);
    }
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return all.sort((a, b) => compare(a.id, b.id));
}
