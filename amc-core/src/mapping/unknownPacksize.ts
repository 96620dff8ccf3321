import type { Product } from '../rows/row';

/** Marks a pack size as a stand-in. The mark is no column, so saving the product again drops it. */
export function withUnknownPacksize(product: Product): Product {
  return { ...product, details: { ...product.details, PACKSIZE_UNKNOWN: 'YES' } };
}

export function hasUnknownPacksize({ details }: Product): boolean {
  return details?.PACKSIZE_UNKNOWN !== undefined;
}
