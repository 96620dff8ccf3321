/** What a mapping may give a column or a constant for, the usual ones first. */
export const MAPPING_FIELDS = [
  ...(['LABEL', 'QUANTITY', 'PERIOD', 'YEAR', 'SECTOR', 'LEVEL', 'SOURCE', 'PROVINCE'] as const),
  ...(['PRODUCT_ID', 'PACKSIZE', 'ATC5', 'ROUTE_ADMIN', 'STRENGTH', 'STRENGTH_UNIT'] as const),
  ...(['CONCENTRATION_VOLUME', 'VOLUME', 'SALT', 'COMBINATION', 'COUNTRY'] as const),
  ...(['TOTAL_PACKAGES', 'COMMUNITY_PACKAGES', 'HOSPITAL_PACKAGES'] as const),
] as const;
export type MappingField = (typeof MAPPING_FIELDS)[number];

export type PeriodFormat = 'dmy' | 'mdy' | 'month' | 'quarter';

/** How to read a table whose headers are not ours. It is stored and sent in this shape. */
export interface Mapping {
  sheet?: string | null;
  /** The number that a spreadsheet program shows. */
  header_row?: number | null;
  /** The file's header for each field. */
  columns: Record<string, string>;
  constants: Record<string, string | number>;
  quantity_unit?: 'packages' | 'units' | null;
  /** Headers of columns whose text completes the label. */
  label_extras?: string[];
  /** Each column whose header is a period holds quantities. */
  period_columns?: boolean;
  period_format?: PeriodFormat | null;
}
