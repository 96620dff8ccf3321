import { meetsTarget } from '@amc-portal/amc-core';
import type { Measure } from '../regionalView';

export interface ColorScale {
  /** A figure that reaches a step takes the next colour. */
  steps: number[];
  colors: string[];
}

export const NO_DATA_COLOR = '#d5d8dc';

/** Fixed, so that a colour means the same in every year. */
export const SCALES: Record<Measure, ColorScale> = {
  did: {
    steps: [10, 15, 20, 25, 30],
    colors: ['#c9f2e9', '#8ddccd', '#4dbcae', '#1f948a', '#0f6b66', '#0a4142'],
  },
  share: {
    steps: [0.4, 0.5, 0.6, 0.7, 0.8],
    colors: ['#eef7c4', '#c8e69c', '#94cd78', '#55a855', '#2a7d3c', '#124f27'],
  },
};

export function colorOf({ steps, colors }: ColorScale, value: number | null | undefined): string {
  if (typeof value !== 'number') return NO_DATA_COLOR;
  return colors[steps.filter((step) => meetsTarget(value, step)).length] ?? NO_DATA_COLOR;
}
