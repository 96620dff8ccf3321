import { AWARE_COLORS, type ChartCardProps } from '@amc-portal/shared-sdk/charts';
import { Term } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { NotedChart, type NoteAnchor } from '../notes/NotedChart';
import { useTrend, type YearTotal } from './api';
import { isProvisional } from './isProvisional';
import { useTexts } from './texts';
import { trendRows } from './trendRows';
import { anchorOf, useSubject, useTraceIn, type YearChartProps } from './useChartContext';

type TrendContext = Pick<
  ChartCardProps<YearTotal[]>,
  'subject' | 'category' | 'query' | 'notes' | 'isStatic'
> & { anchor: NoteAnchor };

function useTrendContext(chart: string, { view, isStatic }: YearChartProps): TrendContext {
  const t = useTexts();
  const trend = useTrend(view);
  // A report of one year does not show the years after it.
  const data = trend.data?.filter(({ year }) => !isStatic || year <= view.year);
  const totals = data ?? [];

  function noteOn(
    key: 'example' | 'partYear' | 'population',
    applies: (total: YearTotal) => boolean,
  ): string[] {
    const years = totals.filter(applies).map(({ year }) => String(year));
    return years.length > 0 ? [t(`trend.${key}`, { years })] : [];
  }
  const differs = (trait: (total: YearTotal) => unknown): boolean =>
    new Set(totals.map(trait)).size > 1;

  return {
    subject: useSubject(view, false),
    category: t('trend.category'),
    query: { data, error: trend.error, isFetching: trend.isFetching, refetch: trend.refetch },
    isStatic,
    anchor: anchorOf(
      `${chart} ${view.country}`,
      view,
      totals.map(({ year }) => year),
    ),
    notes: [
      ...noteOn('example', (total) => total.has_example_data),
      ...noteOn('partYear', (total) => total.is_part_year),
      ...noteOn('population', (total) => total.is_population_missing),
      ...(differs((total) => total.edition_id) ? [t('trend.editions')] : []),
      ...(differs((total) => total.coverage.join()) ? [t('trend.coverage')] : []),
    ],
  };
}

export function TrendChart(props: YearChartProps): ReactElement {
  const t = useTexts();
  const trace = useTraceIn(props.view);
  return (
    <NotedChart
      {...useTrendContext('trend', props)}
      title={t('trend.title')}
      description={t('trend.description')}
      kind="line"
      measure="did"
      toRows={trendRows}
      onSelect={trace && (({ label }) => trace(label, { reporting_year: label }))}
    />
  );
}

export function AwareTrendChart(props: YearChartProps): ReactElement {
  const t = useTexts();
  const trace = useTraceIn(props.view);
  return (
    <NotedChart
      {...useTrendContext('aware-trend', props)}
      title={t('aware.byYear')}
      description={<Term name="aware">{t('aware.description')}</Term>}
      kind="stacked-column"
      measure="share"
      toRows={(totals) =>
        totals.flatMap((total) =>
          total.aware.map(({ name, ...slice }) => ({
            ...slice,
            label: String(total.year),
            series: name,
            color: AWARE_COLORS[slice.code],
            isProvisional: isProvisional(total),
          })),
        )
      }
      onSelect={
        trace &&
        (({ label, series, code = '' }) =>
          trace(`${series} ${label}`, { reporting_year: label, aware: code }))
      }
    />
  );
}
