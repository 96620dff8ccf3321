import type { CommonConfig } from '@ant-design/charts';
import { markedLabel, withPeriod } from './chartRow';
import { PALETTE } from './colors';
import type { PlotSpec, Point } from './plotSpec';
import { seriesOptions } from './seriesOptions';
import { waterfallOptions } from './waterfallOptions';
import { wrapLabel } from './wrapLabel';

// Room for the label of the largest value: above a point or column, beside a bar.
const HEADROOM = 1.18;
const DIGIT_WIDTH = 7;

/** The chart library's options for one chart. */
export function plotOptions(spec: PlotSpec): CommonConfig {
  const { kind, rows, measure, unit, formatValue, textColor, fontFamily } = spec;
  const points = rows.map((row, index): Point => ({
    index,
    series: row.series,
    label: markedLabel(row),
    value: row[measure] ?? null,
    color: row.color ?? PALETTE[0],
    isProvisional: row.isProvisional,
  }));
  const values = points.map((point) => point.value ?? 0);
  const largest = Math.max(0, ...values);
  const axisText = {
    labelFill: textColor,
    labelOpacity: 1,
    labelFillOpacity: 1,
    labelFontFamily: fontFamily,
  };
  const label = {
    text: (point: Point): string =>
      point.value === null ? '' : formatValue(point.value, rows[point.index]),
    fill: textColor,
    fillOpacity: 1,
    fontFamily,
    fontWeight: 600,
  };

  const common = {
    data: points,
    xField: 'label',
    yField: 'value',
    animate: false,
    legend: false,
    margin: 4,
    // Room for a tick that is centred on the upper edge.
    marginTop: 10,
    scale: {
      y: {
        domainMin: Math.min(0, ...values),
        domainMax: largest * (kind === 'bar' ? 1 : HEADROOM) || 1,
        nice: false,
      },
    },
    axis: {
      x: {
        ...axisText,
        title: false,
        tick: false,
        labelSpacing: 8,
        labelAutoRotate: false,
        labelAutoHide: kind === 'line',
        labelFormatter: (text: string): string => wrapLabel(text, spec.labelLength).join('\n'),
      },
      y: {
        ...axisText,
        title: unit,
        titleFill: textColor,
        titleFontFamily: fontFamily,
        labelFormatter: spec.formatTick,
        labelAutoRotate: false,
        labelAutoHide: true,
        gridLineDash: [0, 0],
      },
    },
    tooltip: {
      title: 'label',
      items: [
        (point: Point): object => ({
          name: unit,
          value: withPeriod(formatValue(point.value, rows[point.index]), rows[point.index]),
          color: point.color,
        }),
      ],
    },
  };

  if (rows.some((row) => row.series)) return seriesOptions(spec, points, common);
  if (kind === 'line') {
    return {
      ...common,
      style: { stroke: PALETTE[0], lineWidth: 2 },
      point: {
        tooltip: false,
        shapeField: 'point',
        sizeField: 5,
        style: {
          stroke: PALETTE[0],
          lineWidth: 2,
          fillOpacity: 1,
          fill: (point: Point): string => (point.isProvisional ? '#fff' : PALETTE[0]),
        },
      },
      label: {
        ...label,
        textAlign: 'center',
        textBaseline: 'bottom',
        dy: -10,
        transform: [{ type: 'overlapHide' }],
      },
    };
  }
  const bars = {
    ...common,
    marginRight: kind === 'bar' ? (formatValue(largest).length + 2) * DIGIT_WIDTH : common.margin,
    style: { fill: (point: Point): string => point.color, maxWidth: kind === 'bar' ? 22 : 72 },
    label:
      kind === 'bar'
        ? { ...label, position: 'right', textAlign: 'start', dx: 6 }
        : { ...label, position: 'top', textBaseline: 'bottom', dy: -4 },
  };
  return rows.some((row) => row.isChange) ? waterfallOptions(spec, points, bars) : bars;
}
