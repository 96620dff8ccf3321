import { PALETTE, ROUTE_COLORS, type ChartRow } from '@amc-portal/shared-sdk/charts';
import type { Indicators } from '@amc-portal/shared-sdk/contract';
import type { ReactElement } from 'react';
import { NotedChart } from '../notes/NotedChart';
import { useIndicators } from './api';
import { toRow, useSliceTrace } from './SliceCharts';
import { useTexts } from './texts';
import { useYearContext, type YearChartProps } from './useChartContext';

const ANTIBACTERIALS = 'Access,Watch,Reserve,Unclassified';

/** The substances of a route's DU90, with those of its DU75 marked. */
export function SubstanceChart({
  route,
  ...props
}: YearChartProps & { route: 'O' | 'P' }): ReactElement {
  const t = useTexts();
  const indicators = useIndicators(props.view);
  const { du75, du90 } = indicators.data ?? {};

  function toRows(data: Indicators | null): ChartRow[] {
    const top = data?.substances[route].filter(({ code }) => data.du90[route].includes(code)) ?? [];
    return top.map((slice) => {
      const isDu75 = du75?.[route].includes(slice.code);
      const label = isDu75 ? t('substances.du75', { name: slice.name }) : slice.name;
      return { ...toRow(slice), label, color: isDu75 ? ROUTE_COLORS[route] : PALETTE[9] };
    });
  }

  return (
    <NotedChart
      {...useYearContext(`substances-${route}`, props)}
      title={t(`substances.${route}`)}
      description={t('substances.description', {
        du75: du75?.[route].length ?? 0,
        du90: du90?.[route].length ?? 0,
      })}
      kind="bar"
      category={t('substances.category')}
      measure="share"
      query={indicators}
      toRows={toRows}
      onSelect={useSliceTrace(props, 'atc', { roa: route, aware: ANTIBACTERIALS })}
    />
  );
}
