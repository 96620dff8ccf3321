import type { ChartKind, ChartRow, Measure } from './chartRow';

export interface PlotSpec {
  kind: ChartKind;
  rows: ChartRow[];
  measure: Measure;
  unit: string;
  formatValue: (value: number | null, row?: ChartRow) => string;
  formatTick: (value: number) => string;
  /** Longer labels wrap on the axis. */
  labelLength: number;
  /** Without it, the chart follows its box. */
  size?: { width: number; height: number };
  textColor: string;
  fontFamily: string;
  isRightToLeft: boolean;
  onSelect?: (row: ChartRow) => void;
}

/** A row as the chart library takes it. */
export interface Point {
  index: number;
  label: string;
  series?: string;
  value: number | null;
  color: string;
  isProvisional?: boolean;
}
