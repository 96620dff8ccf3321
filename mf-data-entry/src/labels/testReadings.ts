import type { ReferenceTables } from '@amc-portal/amc-core';
import type { LabelResult, TableInspection } from '@amc-portal/shared-sdk/contract';
import type { UnknownLabel } from './api';

/** Just enough to give oral amoxicillin its DDD of 1.5 g. */
export const TABLES: ReferenceTables = {
  atc: [{ code: 'J01CA04', name: 'amoxicillin', level: 5, atc_class: 'J01', am_class: 'ATB' }],
  ddd: [{ atc5: 'J01CA04', roa: 'O', salt: null, ddd: 1.5, ddd_unit: 'G', notes: null }],
  units: Object.entries({ G: 1, MG: 0.001 }).map(([unit, base_conv]) => ({
    ...{ unit, base_conv, unit_family: 'G' },
    ...{ use_packsize: false, use_strength: true, use_packcontent: true },
  })),
  routes: [{ code: 'O', name: 'Oral' }],
  ...{ aware: [], combinations: [], conversions: [], salts: [], ddd_changes: [], atc_changes: [] },
};

export const AMOXICILLIN = {
  ...{ atc5: 'J01CA04', route: 'O', strength: 500, strength_unit: 'MG', packsize: 30 },
  ...{ concentration_volume: null, volume: null, salt: null, combination: null },
};

export const NO_PACK_SIZE: Partial<LabelResult> = {
  confidence: 'unsure',
  packsize: null,
  doubts: ['packsize'],
  reasons: [{ code: 'packsize_missing', message: 'It gives no pack size.' }],
};

export function readingOf(label: string, changes: Partial<LabelResult> = {}): LabelResult {
  const verdict = { confidence: 'sure', substance: 'amoxicillin', out_of_scope: false } as const;
  return { label, brand: null, ...AMOXICILLIN, ...verdict, doubts: [], reasons: [], ...changes };
}

export function lineOf(
  label: string,
  quantity: number,
  changes?: Partial<LabelResult>,
): UnknownLabel {
  return { label, ingredients: null, quantity, lines: 1, reading: readingOf(label, changes) };
}

export function labelsOf(
  lines: UnknownLabel[],
): Pick<TableInspection, 'unknown_labels' | 'label_counts'> {
  const none = { labels: 0, lines: 0, quantity: 0 };
  const quantity = lines.reduce((sum, line) => sum + line.quantity, 0);
  const unknown = { labels: lines.length, lines: lines.length, quantity };
  return { unknown_labels: lines, label_counts: { known: none, skipped: none, unknown } };
}
