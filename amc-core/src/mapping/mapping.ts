import type { PeriodFormat } from '../reading/periods/parsePeriod';

/** What a mapping may give a column or a constant for, the usual ones first. */
export const MAPPING_FIELDS = [
  ...(['LABEL', 'QUANTITY', 'PERIOD', 'YEAR', 'SECTOR', 'LEVEL', 'SOURCE', 'PROVINCE'] as const),
  'INGREDIENTS',
  ...(['PRODUCT_ID', 'PACKSIZE', 'ATC5', 'ROUTE_ADMIN', 'STRENGTH', 'STRENGTH_UNIT'] as const),
  ...(['CONCENTRATION_VOLUME', 'VOLUME', 'SALT', 'COMBINATION', 'COUNTRY'] as const),
  ...(['TOTAL_PACKAGES', 'COMMUNITY_PACKAGES', 'HOSPITAL_PACKAGES'] as const),
  ...(['DDD', 'ATC_VERSION', 'REFERENCE', 'UNIT'] as const),
] as const;
export type MappingField = (typeof MAPPING_FIELDS)[number];

export type { PeriodFormat };

export type LineAction = 'count' | 'subtract' | 'drop';

/** What becomes of a line, by its value in one column. */
export interface LineFilter {
  column: string;
  values: Record<string, LineAction>;
  /** Without it, a value that is not listed is asked about. */
  others?: LineAction | null;
}

/** How to read a table whose headers are not ours. It is stored and sent in this shape. */
export interface Mapping {
  sheet?: string | null;
  /** The number that a spreadsheet program shows. */
  header_row?: number | null;
  /** The file's header for each field. */
  columns: Record<string, string>;
  constants: Record<string, string | number>;
  /** For lines that no UNIT column settles. `units_and_ml`: solids in units, liquids in millilitres. */
  quantity_unit?: 'packages' | 'units' | 'units_and_ml' | null;
  /** Headers of further columns that add to QUANTITY, such as free goods. */
  quantity_extras?: string[];
  /** How many rows, from `header_row` down, make the header. */
  header_rows?: number | null;
  /** Every sheet with these headers counts, each for the period in its name. */
  period_sheets?: boolean;
  filters?: LineFilter[];
  /** The replies to the reader's questions, by their keys. */
  answers?: Record<string, string>;
  /** Headers of columns whose text completes the label. */
  label_extras?: string[];
  /** Each column whose header is a period holds quantities. */
  period_columns?: boolean;
  period_format?: PeriodFormat | null;
}

/** A table with a column for each period counts DDD if it has codes, and neither label nor unit. */
export function isDddMapping({ columns, period_columns, quantity_unit }: Mapping): boolean {
  if ('DDD' in columns) return true;
  return period_columns === true && 'ATC5' in columns && !('LABEL' in columns) && !quantity_unit;
}

/** The field that says what a line is about. */
export function subjectField(mapping: Mapping): 'ATC5' | 'LABEL' {
  return isDddMapping(mapping) ? 'ATC5' : 'LABEL';
}
