export type Confidence = 'sure' | 'unsure' | 'none';

/** The facts of a product that a label can give. Null is unknown, or not applicable. */
export interface LabelFields {
  atc5: string | null;
  route: string | null;
  salt: string | null;
  combination: string | null;
  strength: number | null;
  strengthUnit: string | null;
  concentrationVolume: number | null;
  volume: number | null;
  packsize: number | null;
}

export const LABEL_REASON_CODES = [
  'empty',
  'too_long',
  'in_registry',
  'registry_differs',
  'brand_known',
  'brand_similar',
  'brand_not_counted',
  'ingredients_read',
  'ingredients_differ',
  'ingredients_several',
  'name_read',
  'name_corrected',
  'name_guessed',
  'name_unknown',
  'not_in_edition',
  'other_medicine',
  'local_form',
  'other_substance',
  'code_unclear',
  'route_read',
  'route_only',
  'route_by_volume',
  'route_assumed',
  'route_missing',
  'route_conflict',
  'route_unusual',
  'strength_missing',
  'strength_assumed',
  'strength_conflict',
  'strength_unusual',
  'unit_assumed',
  'unit_unusual',
  'salt_weight',
  'first_counts',
  'sum_split',
  'sum_unclear',
  'combination_read',
  'combination_assumed',
  'combination_missing',
  'salt_read',
  'salt_missing',
  'volume_missing',
  'volume_unclear',
  'concentration_missing',
  'solvent_ignored',
  'pack_single',
  'pack_missing',
  'pack_conflict',
  'number_unexplained',
  'number_cut',
  'weight_ignored',
  'from_columns',
  'columns_differ',
] as const;
export type LabelReasonCode = (typeof LABEL_REASON_CODES)[number];

export interface LabelReason {
  code: LabelReasonCode;
  params: Record<string, string | number>;
}

export interface LabelReading extends LabelFields {
  label: string;
  confidence: Confidence;
  /** The name of `atc5` in the reference tables. */
  substance: string | null;
  /** The name without strength, form and pack, in the label's spelling. Null for a generic name. */
  brand: string | null;
  /** Read as something that is not counted: eye drops, a cream, a well-known other medicine. */
  isOutOfScope: boolean;
  /** Fields that are missing or in doubt. Empty when sure. */
  doubts: (keyof LabelFields)[];
  reasons: LabelReason[];
}

/** Parts the ingredient cells of a file's lines that share a label and differ. */
export const RIVAL_INGREDIENTS = ' ≠ ';

/** `known` holds what other columns say, and fills the label's gaps. `ingredients` names the substance. */
export type LabelReader = (
  label: string,
  known?: Partial<LabelFields>,
  ingredients?: string,
) => LabelReading;
