import { i18n, useFormat, useLanguage } from '../index';
import { QueryStates } from '../ui';
import { useQuery } from '@tanstack/react-query';
import { Grid, theme } from 'antd';
import type { ReactElement } from 'react';
import { formatFigure, type ChartKind, type ChartRow, type Measure } from './chartRow';
import type { PlotSpec } from './plotSpec';
import { useTexts } from './texts';

export const MIN_PLOT_HEIGHT = 280;
const BAR_HEIGHT = 30;
const AXIS_HEIGHT = 60;

interface LazyPlotProps {
  name: string;
  kind: ChartKind;
  rows: ChartRow[];
  measure: Measure;
  onSelect?: (row: ChartRow) => void;
}

export function LazyPlot({ name, kind, rows, measure, onSelect }: LazyPlotProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const language = useLanguage();
  const { token } = theme.useToken();
  const { sm: isWide } = Grid.useBreakpoint();
  // Unlike React.lazy, a query can be retried after a failed download.
  const library = useQuery({
    queryKey: ['chart-library'],
    queryFn: () => import(/* webpackChunkName: "chart-library" */ './Plot'),
    staleTime: 'static',
    structuralSharing: false,
  });

  const height = Math.max(
    MIN_PLOT_HEIGHT,
    kind.endsWith('bar')
      ? new Set(rows.map(({ label }) => label)).size * BAR_HEIGHT + AXIS_HEIGHT
      : 0,
  );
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
    maxLabelLength: isWide ? 32 : 16,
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
          style={{ height, overflow: 'hidden' }}
        >
          <Plot spec={spec} />
        </div>
      )}
    </QueryStates>
  );
}
