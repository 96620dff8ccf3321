import { shareDigits } from '@amc-portal/amc-core';
import type { ReportChart } from '@amc-portal/shared-sdk/contract';
import { ChartRun } from 'docx/charts';
import type { CategoryChartOptions, ChartSeries, ChartValueAxis } from 'docx/charts';
import { COLORS } from '../blocks';
import { plainText } from './runs';

/** In pixels, at 96 an inch. */
const SIZE = { width: 640, height: 220, frame: 70, bar: 22, tallest: 800 };
/** A label of more letters takes a second line. */
const LABEL_LINE = 30;
const FONT = { size: 9, color: '333333' };

const PAPER = 'FFFFFF';

const hex = (color = COLORS.main): string => color.slice(1).toUpperCase();

type Plot = Pick<CategoryChartOptions, 'categories' | 'series'> & { axis?: ChartValueAxis };

function plainPlot({ rows, measure, unit, kind }: ReportChart): Plot {
  const names = [...new Set(rows.flatMap(({ series }) => series ?? []))];
  if (names.length === 0) {
    const values = rows.map((row) => row[measure] ?? null);
    const colors = kind === 'line' ? undefined : rows.map(({ color }) => hex(color));
    return {
      categories: rows.map(({ label }) => plainText(label)),
      series: [{ name: unit, values, color: hex(), colors }],
    };
  }
  const categories = [...new Set(rows.map(({ label }) => label))];
  const series = names.map((name): ChartSeries => {
    const own = rows.filter((row) => row.series === name);
    const values = categories.map(
      (one) => own.find(({ label }) => label === one)?.[measure] ?? null,
    );
    return { name, values, color: hex(own[0]?.color) };
  });
  return { categories, series };
}

/** Word's usual waterfall: each bar stands on one in the colour of the paper. */
function waterfallPlot({ rows, unit }: ReportChart): Plot {
  const spans = rows.map(({ did, start = 0, isChange }) => {
    const ends = isChange ? [start, start + (did ?? 0)] : [0, did ?? 0];
    return { low: Math.min(...ends), high: Math.max(...ends) };
  });
  const colors = rows.map(({ color }) => hex(color));
  const base = spans.map(({ low, high }) => Math.max(low, 0) + Math.min(high, 0));
  const above = spans.map(({ low, high }) => Math.max(high, 0) - Math.max(low, 0));
  const below = spans.map(({ low, high }) => Math.min(low, 0) - Math.min(high, 0));
  const hasBelow = below.some((value) => value < 0);
  return {
    categories: rows.map(({ label }) => label),
    series: [
      { name: '–', values: base, color: PAPER },
      ...(hasBelow ? [above, below] : [above]).map((values) => ({ name: unit, values, colors })),
    ],
    axis: { gridlines: false, minimum: hasBelow ? undefined : rows[0]?.start },
  };
}

/** A share has as many digits on its bar as in the table. */
function labelFormat({ measure, rows }: ReportChart): string {
  const digits = Math.max(...rows.map(({ share }) => shareDigits(share ?? 0)));
  return { did: '#,##0.00', ddd: '#,##0', share: `0.${'0'.repeat(digits)}%` }[measure];
}

function heightOf({ categories }: Plot): number {
  const longest = Math.max(...categories.map((label) => (label as string).length));
  const lines = Math.ceil(longest / LABEL_LINE);
  return Math.min(SIZE.tallest, SIZE.frame + categories.length * (SIZE.bar + (lines - 1) * 12));
}

/** A chart of Word's own, with the workbook that "Edit Data" opens. */
export function chartRun(chart: ReportChart, isRtl: boolean): ChartRun {
  const { kind, measure, title, unit, rows } = chart;
  const isWaterfall = rows.some(({ isChange }) => isChange);
  const isBar = kind.endsWith('bar');
  const isStacked = kind.startsWith('stacked');
  const { axis, ...plot } = isWaterfall ? waterfallPlot(chart) : plainPlot(chart);
  const hasSeries = rows.some(({ series }) => series);
  const hasNegative = rows.some((row) => (row[measure] ?? 0) < 0);
  const height = isBar ? heightOf(plot) : SIZE.height;
  // Labels that do not fit are skipped, so those of many bars shrink.
  const fitting = Math.floor((height - SIZE.frame) / plot.categories.length / 2.2);
  const font = isBar ? { ...FONT, size: Math.max(5, Math.min(FONT.size, fitting)) } : FONT;
  const options: CategoryChartOptions = {
    ...plot,
    altText: { name: chart.id, title, description: `${title}: ${unit}` },
    transformation: { width: SIZE.width, height },
    title: { text: unit, font: { ...FONT, bold: false } },
    chartArea: { fill: PAPER, border: 'none' },
    stacking: isStacked || isWaterfall ? 'stacked' : 'none',
    emptyValues: 'gap',
    legend: hasSeries && { position: 'bottom', font: FONT },
    dataLabels:
      hasSeries || isWaterfall
        ? undefined
        : {
            value: true,
            numberFormat: labelFormat(chart),
            position: kind === 'line' ? 'above' : 'outsideEnd',
            font,
          },
    categoryAxis: { font, reverseOrder: isBar || isRtl },
    valueAxis: {
      font: FONT,
      numberFormat: { did: 'General', ddd: '#,##0', share: '0%' }[measure],
      minimum: hasNegative ? undefined : 0,
      maximum: isStacked && !hasNegative ? 1 : undefined,
      reverseOrder: isBar && isRtl,
      ...axis,
    },
  };
  if (kind === 'line') return new ChartRun({ ...options, type: 'line', markers: true });
  return new ChartRun({ ...options, type: isBar ? 'bar' : 'column', gapWidth: 60 });
}
