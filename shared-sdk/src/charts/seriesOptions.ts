import type { CommonConfig } from '@ant-design/charts';
import { markedLabel, withPeriod } from './chartRow';
import { PALETTE } from './colors';
import type { PlotSpec, Point } from './plotSpec';

const LEAST_LABELLED_PART = 0.08;

function lineOptions(
  { rows }: PlotSpec,
  points: Point[],
  colorOf: (point: Point) => string | undefined,
): CommonConfig {
  // Lines share their axis: "2023" and "2023*" must not become two places on it.
  const marked = new Set(rows.flatMap((row) => (row.isProvisional ? row.label : [])));
  const periods = new Map(rows.flatMap(({ label, period }) => (period ? [[label, period]] : [])));
  const labels = rows.map(({ label }) =>
    markedLabel({ label, isProvisional: marked.has(label), period: periods.get(label) }),
  );
  return {
    data: points.map((point) => ({ ...point, label: labels[point.index] })),
    style: { lineWidth: 2 },
    point: {
      tooltip: false,
      shapeField: 'point',
      sizeField: 4,
      style: {
        stroke: colorOf,
        lineWidth: 2,
        fillOpacity: 1,
        fill: (point: Point) => (point.isProvisional ? '#fff' : colorOf(point)),
      },
    },
  } as CommonConfig;
}

/** What a chart of several series adds to the options that all charts share. */
export function seriesOptions(spec: PlotSpec, points: Point[], common: CommonConfig): CommonConfig {
  const { kind, formatValue, textColor, fontFamily } = spec;
  const names = [...new Set(points.map((point) => point.series))];
  const colors = names.map(
    (name, index) =>
      spec.rows.find((row) => row.series === name)?.color ?? PALETTE[index % PALETTE.length],
  );
  const colorOf = (point: Point): string | undefined => colors[names.indexOf(point.series)];
  const sums = new Map<string, number>();
  for (const { label, value } of points) sums.set(label, (sums.get(label) ?? 0) + (value ?? 0));
  const largest = Math.max(...sums.values());

  const shared = {
    ...common,
    colorField: 'series',
    scale: { color: { domain: names, range: colors }, y: { zero: true, nice: kind === 'line' } },
    legend: {
      color: {
        position: 'top',
        maxRows: 3,
        itemLabelFill: textColor,
        itemLabelFontFamily: fontFamily,
      },
    },
    tooltip: {
      title: 'label',
      items: [
        (point: Point): object => ({
          name: point.series,
          value: withPeriod(formatValue(point.value), spec.rows[point.index]),
        }),
      ],
    },
  };
  if (kind === 'line') return { ...shared, ...lineOptions(spec, points, colorOf) };
  return {
    ...shared,
    stack: true,
    // Room for the last tick, "100%", which is centred on the edge.
    marginRight: kind === 'stacked-bar' ? 20 : common.margin,
    style: { maxWidth: kind === 'stacked-bar' ? 22 : 72, stroke: '#fff', lineWidth: 1 },
    label: {
      position: 'inside',
      fill: '#fff',
      fillOpacity: 1,
      fontFamily,
      fontWeight: 600,
      text: ({ value }: Point): string =>
        value && value / largest >= LEAST_LABELLED_PART ? formatValue(value) : '',
    },
  } as CommonConfig;
}
