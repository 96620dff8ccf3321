import type { ChartKind, ChartRow, Measure } from './chartRow';

export interface PlotSpec {
  kind: ChartKind;
  rows: ChartRow[];
  measure: Measure;
  unit: string;
  formatValue: (value: number | null, row?: ChartRow) => string;
  formatTick: (value: number) => string;
  /** Longer labels are cut on the axis. The tooltip and the table have them whole. */
  maxLabelLength: number;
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
