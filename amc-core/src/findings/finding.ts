export type Severity = 'error' | 'warning' | 'note';

/** Why a row has no DDD, in the order in which the causes are tested. */
export const LEFT_OUT_CODES = [
  'atc_unknown',
  'combination_unknown',
  'combination_mismatch',
  'no_ddd',
  'zero_content',
  'unit_mismatch',
] as const;
export type LeftOutCode = (typeof LEFT_OUT_CODES)[number];

export const SEVERITIES = {
  file_unreadable: 'error',
  column_missing: 'error',
  column_repeated: 'error',
  no_data: 'error',
  value_missing: 'error',
  value_invalid: 'error',
  number_invalid: 'error',
  number_ambiguous: 'error',
  province_unknown: 'error',
  year_invalid: 'error',
  country_mismatch: 'error',
  atc_malformed: 'error',
  route_invalid: 'error',
  unit_invalid: 'error',
  salt_invalid: 'error',
  sector_invalid: 'error',
  level_invalid: 'error',
  volume_incomplete: 'error',
  key_repeated: 'error',
  mapping_invalid: 'error',
  label_unknown: 'error',
  period_invalid: 'error',
  period_ambiguous: 'error',
  period_overlap: 'error',
  strata_overlap: 'error',
  already_stored: 'error',
  answer_needed: 'error',
  year_locked: 'warning',
  atc_unknown: 'warning',
  combination_unknown: 'warning',
  combination_mismatch: 'warning',
  no_ddd: 'warning',
  zero_content: 'warning',
  unit_mismatch: 'warning',
  not_available: 'warning',
  packages_negative: 'warning',
  duplicate_row: 'warning',
  product_conflict: 'warning',
  part_year: 'warning',
  part_month: 'warning',
  source_added: 'warning',
  not_counted: 'warning',
  months_replaced: 'warning',
  months_widened: 'warning',
  unusual_size: 'warning',
  extract_differs: 'warning',
  sales_skipped: 'warning',
  /** Only among the findings of stored uploads. */
  sheet_ignored: 'warning',
  population_missing: 'warning',
  population_jump: 'warning',
  packages_fractional: 'note',
  total_redundant: 'note',
  mapping_saved: 'note',
  extract_setup: 'note',
  total_skipped: 'note',
  product_corrected: 'note',
  atc_replaced: 'note',
  ddd_restated: 'note',
  aware_unclassified: 'note',
} as const satisfies Record<string, Severity>;
export type FindingCode = keyof typeof SEVERITIES;

export interface Place {
  sheet: string | null;
  /** The number that a spreadsheet program shows. */
  row: number | null;
  /** The column's name, such as `ATC5`. */
  column: string | null;
}

export type FindingParams = Record<string, string | number>;

/**
 * Holds no sentence, so that it can be shown in any language. Its text is the entry `code`, or
 * `code.variant`, of `FINDING_TEXTS`, filled with `params`.
 */
export interface Finding extends Place {
  severity: Severity;
  code: FindingCode;
  variant?: string;
  params: FindingParams;
  /** Of a question: the field or mapping setting that answers it, and values that it could take. */
  field?: string;
  choices?: string[];
  /** The product to correct, by its own id and by the registry's. */
  productId?: string;
  registryId?: number;
}

export function createFinding(
  code: FindingCode,
  place: Partial<Place> = {},
  params: FindingParams = {},
  variant?: string,
): Finding {
  const { sheet = null, row = null, column = null } = place;
  return { severity: SEVERITIES[code], code, variant, sheet, row, column, params };
}

export function findingKey(finding: Pick<Finding, 'code' | 'variant'>): string {
  return finding.variant ? `${finding.code}.${finding.variant}` : finding.code;
}

export function hasError(findings: readonly Finding[]): boolean {
  return findings.some((finding) => finding.severity === 'error');
}
