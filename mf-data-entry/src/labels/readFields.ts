import type { LabelField, LabelResult, TypedProduct } from '@amc-portal/shared-sdk/contract';

/** What a label can tell, in the order of the product form. */
export const READ_FIELDS = [
  'atc5',
  'route',
  'strength',
  'strength_unit',
  'packsize',
  'concentration_volume',
  'volume',
  'salt',
  'combination',
] as const satisfies LabelField[];

export type ReadFields = Pick<TypedProduct, LabelField>;

/** Every field, null where it is unknown, so that none keeps another product's value. */
export function readPart(source: LabelResult | ReadFields): ReadFields {
  return Object.fromEntries(READ_FIELDS.map((name) => [name, source[name] ?? null]));
}

export const VERDICTS = ['sure', 'unsure', 'none', 'outOfScope'] as const;
export type Verdict = (typeof VERDICTS)[number];

export function verdictOf({ out_of_scope, confidence }: LabelResult): Verdict {
  return out_of_scope ? 'outOfScope' : confidence;
}
