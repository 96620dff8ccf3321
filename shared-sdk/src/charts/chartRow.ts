import type { Format } from '../texts/useFormat';

export const MEASURES = ['did', 'ddd', 'perDays', 'perAdmissions', 'share'] as const;
export type Measure = (typeof MEASURES)[number];

export type ChartKind = 'line' | 'column' | 'bar' | 'stacked-column' | 'stacked-bar';

/** One point or bar. A null figure is drawn as a gap; an absent one has no column in the table. */
export interface ChartRow extends Partial<Record<Measure, number | null>> {
  /** Unique in its series. */
  label: string;
  /** Its line, or its part of a stack, in a chart that has several. */
  series?: string;
  /** For the page to know a selected row by. */
  code?: string;
  color?: string;
  isProvisional?: boolean;
  /** What it stands for, where that is not a whole year, such as "January to March". */
  period?: string;
  /** Where its bar starts, in a waterfall. */
  start?: number;
  /** Its DID is a difference, and shows its sign. */
  isChange?: boolean;
}

export function measuresOf(rows: ChartRow[]): Measure[] {
  return MEASURES.filter((measure) => rows.some((row) => row[measure] !== undefined));
}

/**
 * DID needs a population. Bars fall back to DDD as soon as one lacks it, since a missing bar
 * reads as no consumption. A line shows gaps for as long as it has a point.
 */
export function measureToDraw(wanted: Measure, kind: ChartKind, rows: ChartRow[]): Measure {
  if (wanted !== 'did') return wanted;
  const hasDid = (row: ChartRow): boolean => typeof row.did === 'number';
  return (kind === 'line' ? rows.some(hasDid) : rows.every(hasDid)) ? 'did' : 'ddd';
}

export function formatFigure(
  format: Format,
  measure: Measure,
  value: number | null | undefined,
  row?: ChartRow,
): string {
  if (measure === 'perDays' || measure === 'perAdmissions') return format.did(value);
  return format[measure === 'did' && row?.isChange ? 'didChange' : measure](value);
}

/** For an axis, where a period has no room: the card's key spells it out. */
export function markedLabel({ label, isProvisional, period }: ChartRow): string {
  return `${label}${isProvisional ? '*' : ''}${period ? '†' : ''}`;
}

export function withPeriod(text: string, row: ChartRow | undefined): string {
  return row?.period ? `${text} (${row.period})` : text;
}

export function fullLabel({ series }: ChartRow, label: string): string {
  return series ? `${label} · ${series}` : label;
}
