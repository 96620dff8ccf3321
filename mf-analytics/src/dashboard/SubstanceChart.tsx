import { useFormat } from '@amc-portal/shared-sdk';
import { PALETTE, ROUTE_COLORS, type ChartRow } from '@amc-portal/shared-sdk/charts';
import type { Indicators } from '@amc-portal/shared-sdk/contract';
import type { ReactElement } from 'react';
import { NotedChart } from '../notes/NotedChart';
import { useHasRouteless, useIndicators } from './api';
import { toRow, useSliceTrace } from './SliceCharts';
import { useTexts } from './texts';
import { useYearContext, type YearChartProps } from './useChartContext';

const DU90 = 0.9;
const ANTIBACTERIALS = 'Access,Watch,Reserve,Unclassified';

/** The substances of a route's DU90, with those of its DU75 marked. */
export function SubstanceChart({
  route,
  ...props
}: YearChartProps & { route: 'O' | 'P' }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const indicators = useIndicators(props.view);
  const { du75, du90 } = indicators.data ?? {};
  const hasNoRoutes = useHasRouteless(props.view) && indicators.data?.oral_share === null;

  function toRows(data: Indicators | null): ChartRow[] {
    const top = data?.substances[route].filter(({ code }) => data.du90[route].includes(code)) ?? [];
    return top.map((slice) => {
      const isDu75 = du75?.[route].includes(slice.code);
      const label = isDu75 ? t('substances.du75', { name: slice.name }) : slice.name;
      return { ...toRow(slice), label, color: isDu75 ? ROUTE_COLORS[route] : PALETTE[9] };
    });
  }

  function description(): string | undefined {
    if (!indicators.data || !du90?.[route].length) return undefined;
    // What is reported under a group's code belongs to no substance.
    const share = indicators.data.substances[route].reduce((sum, one) => sum + (one.share ?? 0), 0);
    return share < DU90 - 1e-9
      ? t('substances.short', { share: format.shareBeside([DU90])(share) })
      : t('substances.description', { du75: du75?.[route].length, du90: du90[route].length });
  }

  return (
    <NotedChart
      {...useYearContext(`substances-${route}`, props)}
      title={t(`substances.${route}`)}
      description={description()}
      emptyText={hasNoRoutes ? t('route.none') : undefined}
      kind="bar"
      category={t('substances.category')}
      measure="share"
      query={indicators}
      toRows={toRows}
      onSelect={useSliceTrace(props, 'atc', { roa: route, aware: ANTIBACTERIALS })}
    />
  );
}
