import type { Confidence } from '../labels/labelReading';
import type { Mapping } from './mapping';
import type { ColumnProfile } from './profileColumns';

export type MappingReasonCode =
  | 'own_name'
  | 'name'
  | 'values'
  | 'rivals'
  | 'not_found'
  | 'not_quantity'
  | 'several_quantities'
  | 'period_sheets'
  | 'label_extra'
  | 'period_columns'
  | 'ddd_columns'
  | 'whole_year'
  | 'unit_named'
  | 'unit_unclear'
  | 'unit_column';

export interface MappingReason {
  /** A field, or a setting of the mapping. */
  field: string;
  confidence: Confidence;
  code: MappingReasonCode;
  params: Record<string, string>;
}

export function listHeaders(columns: readonly ColumnProfile[]): string {
  return columns.map(({ header }) => header).join(', ');
}

/** A mapping in the making. Each column is given away once. */
export class Proposal {
  readonly mapping: Mapping = { columns: {}, constants: {}, quantity_unit: null };
  reasons: MappingReason[] = [];

  constructor(public free: ColumnProfile[]) {}

  has(field: string): boolean {
    return field in this.mapping.columns;
  }

  explain(
    field: string,
    confidence: Confidence,
    code: MappingReasonCode,
    params: MappingReason['params'] = {},
  ): void {
    this.reasons.push({ field, confidence, code, params });
  }

  withdraw(setting: 'period_columns'): void {
    this.mapping[setting] = false;
    this.reasons = this.reasons.filter(({ field }) => field !== setting);
  }

  use(columns: readonly ColumnProfile[]): void {
    this.free = this.free.filter((column) => !columns.includes(column));
  }

  /** Gives the field the first of the candidates, unless it has a column. Rivals make it unsure. */
  take(
    field: string,
    candidates: readonly ColumnProfile[],
    code: 'own_name' | 'name' | 'values',
  ): ColumnProfile | undefined {
    const [column, ...rivals] = candidates;
    if (!column || this.has(field)) return undefined;
    const { header } = column;
    this.mapping.columns[field] = header;
    this.use([column]);
    if (rivals.length > 0)
      this.explain(field, 'unsure', 'rivals', { header, others: listHeaders(rivals) });
    else this.explain(field, code === 'values' ? 'unsure' : 'sure', code, { header });
    return column;
  }
}
