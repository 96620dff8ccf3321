import type { CommonConfig } from '@ant-design/charts';
import type { PlotSpec, Point } from './plotSpec';

/** Turns bars into a waterfall: a change runs on from its start, and a total runs up to its value. */
export function waterfallOptions(
  { rows }: PlotSpec,
  points: Point[],
  bars: CommonConfig,
): CommonConfig {
  const data = points.map((point) => {
    const { start = 0, isChange } = rows[point.index] ?? {};
    const end = (isChange ? start : 0) + (point.value ?? 0);
    return { ...point, low: Math.min(start, end), high: Math.max(start, end) };
  });
  const domainMin = Math.min(...data.map(({ low }) => low));
  const domainMax = Math.max(...data.map(({ high }) => high));
  return {
    ...bars,
    data,
    yField: ['low', 'high'],
    scale: { y: { domainMin, domainMax, nice: false, zero: false } },
  } as CommonConfig;
}
