export const PRODUCT_PARTS = ['volume', 'new', 'gone'] as const;
export type ProductPart = (typeof PRODUCT_PARTS)[number];

/** What a change in DID is split into, in the order in which it is shown. */
export const CHANGE_PARTS = [
  'volume',
  'new',
  'gone',
  'population',
  'coverage',
  'revision',
] as const;
export type ChangePart = (typeof CHANGE_PARTS)[number];
