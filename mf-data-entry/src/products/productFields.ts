import type { TypedProduct } from '@amc-portal/shared-sdk/contract';

export const PRODUCT_FIELDS = [
  'label',
  'product_id',
  'atc5',
  'route',
  'strength',
  'strength_unit',
  'packsize',
  'concentration_volume',
  'volume',
  'salt',
  'combination',
  'paediatric_product',
  'form',
] as const satisfies (keyof TypedProduct)[];

export type ProductField = (typeof PRODUCT_FIELDS)[number];

export const REQUIRED_FIELDS: readonly ProductField[] = [
  'label',
  'atc5',
  'route',
  'strength',
  'strength_unit',
  'packsize',
];

export const NUMBER_FIELDS: readonly ProductField[] = [
  'strength',
  'packsize',
  'concentration_volume',
  'volume',
];

/** A cleared control gives undefined, which an update would read as "leave it". */
export function withNulls<Values extends object>(values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, value ?? null]),
  ) as Values;
}

export function productPart(values: TypedProduct): TypedProduct {
  return Object.fromEntries(PRODUCT_FIELDS.map((name) => [name, values[name] ?? null]));
}
