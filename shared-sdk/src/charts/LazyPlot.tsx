import { i18n, useFormat, useLanguage } from '../index';
import { QueryStates } from '../ui';
import { useQuery } from '@tanstack/react-query';
import { Grid, theme } from 'antd';
import type { ReactElement } from 'react';
import { formatFigure, markedLabel, type ChartKind, type ChartRow, type Measure } from './chartRow';
import type { PlotSpec } from './plotSpec';
import { useTexts } from './texts';
import { wrapLabel } from './wrapLabel';

export const MIN_PLOT_HEIGHT = 280;
const BAR_HEIGHT = 30;
const AXIS_HEIGHT = 60;
const LINE_HEIGHT = 14;

interface LazyPlotProps {
  name: string;
  kind: ChartKind;
  rows: ChartRow[];
  measure: Measure;
  onSelect?: (row: ChartRow) => void;
}

interface SizedPlotProps extends LazyPlotProps {
  isWide: boolean;
  /** For paper: the chart is drawn once at this width, whatever the window's. */
  width?: number;
}

export function SizedPlot(props: SizedPlotProps): ReactElement {
  const { name, kind, rows, measure, onSelect, isWide, width } = props;
  const t = useTexts();
  const format = useFormat();
  const language = useLanguage();
  const { token } = theme.useToken();

  // Unlike React.lazy, a query can be retried after a failed download.
  const library = useQuery({
    queryKey: ['chart-library'],
    queryFn: () => import(/* webpackChunkName: "chart-library" */ './Plot'),
    staleTime: 'static',
    structuralSharing: false,
  });

  const isBar = kind.endsWith('bar');
  const labelLength = (isBar ? 17 : 9) * (isWide ? 2 : 1);
  const labels = [...new Set(rows.map(markedLabel))];
  const lines = Math.max(...labels.map((label) => wrapLabel(label, labelLength).length));
  const barHeight = Math.max(BAR_HEIGHT, lines * LINE_HEIGHT + 6);
  const height = isBar
    ? Math.max(
        width ? 0 : MIN_PLOT_HEIGHT,
        labels.length * barHeight + AXIS_HEIGHT * (rows[0]?.series ? 2 : 1),
      )
    : MIN_PLOT_HEIGHT;
  const ticks = new Intl.NumberFormat(language, {
    notation: 'compact',
    // A waterfall's axis may run from 20 to 20.2.
    maximumSignificantDigits: rows.some((row) => row.isChange) ? 5 : 3,
    style: measure === 'share' ? 'percent' : 'decimal',
  });
  const spec: PlotSpec = {
    kind,
    rows,
    measure,
    unit: t(`units.${measure}`),
    formatValue: (value, row) => formatFigure(format, measure, value, row),
    formatTick: (value) => ticks.format(value),
    labelLength,
    size: width ? { width, height } : undefined,
    textColor: token.colorText,
    fontFamily: token.fontFamily,
    isRightToLeft: i18n.dir(language) === 'rtl',
    onSelect,
  };

  return (
    <QueryStates query={library} height={height}>
      {({ Plot }) => (
        <div
          // The library places its texts as if the canvas ran left to right.
          dir="ltr"
          role="img"
          aria-label={t('imageName', { name, unit: spec.unit })}
          style={width ? undefined : { height, overflow: 'hidden' }}
        >
          <Plot spec={spec} />
        </div>
      )}
    </QueryStates>
  );
}

export function LazyPlot(props: LazyPlotProps): ReactElement {
  return <SizedPlot {...props} isWide={Grid.useBreakpoint().sm === true} />;
}
