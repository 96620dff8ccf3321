import { AWARE_COLORS, withPeriod, type ChartCardProps } from '@amc-portal/shared-sdk/charts';
import type { Total } from '@amc-portal/shared-sdk/contract';
import { Term } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useListedCaveats, type CaveatKind } from '../figure-coverage/useListedCaveats';
import { usePeriod } from '../figure-coverage/usePeriod';
import { NotedChart, type NoteAnchor } from '../notes/NotedChart';
import { useTrend, type YearTotal } from './api';
import { isProvisional } from './isProvisional';
import { useTexts } from './texts';
import { trendRows } from './trendRows';
import { anchorOf, useSubject, useTraceIn, type YearChartProps } from './useChartContext';

type TrendContext = Pick<
  ChartCardProps<YearTotal[]>,
  'subject' | 'category' | 'query' | 'caveats'
> & {
  anchor: NoteAnchor;
  /** What the top of the page, which is about one year, does not say. */
  otherYears: string[];
};

// Part years and provisional ones are marked in the chart itself.
const UNMARKED: CaveatKind[] = [
  'example',
  'population',
  'undivided',
  'market',
  'provinces',
  'skipped',
  'awareUnknown',
  'outdated',
];

function useTrendContext(chart: string, { view, total }: YearChartProps): TrendContext {
  const t = useTexts();
  const trend = useTrend(view);
  const totals = trend.data ?? [];

  const listCaveats = useListedCaveats();
  const differs = (trait: (one: YearTotal) => unknown): boolean =>
    new Set(totals.map(trait)).size > 1;
  const apart = totals
    .filter((one) => one.is_source_counted === false)
    .map(({ year }) => String(year));
  const differences = [
    ...(apart.length > 0 ? [t('trend.sourceApart', { years: apart })] : []),
    ...(differs((one) => one.edition_id) ? [t('trend.editions')] : []),
    ...(differs((one) => one.coverage.join()) ? [t('trend.coverage')] : []),
  ];
  const saidOf = (one: Total, kind: CaveatKind): string =>
    listCaveats([one], [kind], () => ['']).join();
  const unsaid = UNMARKED.flatMap((kind) =>
    listCaveats(
      totals.filter((one) => saidOf(one, kind) !== saidOf(total, kind)),
      [kind],
    ),
  );

  return {
    subject: useSubject(view),
    category: t('trend.category'),
    query: trend,
    anchor: {
      ...anchorOf(
        `${chart} ${view.country}`,
        view,
        totals.map(({ year }) => year),
      ),
      yearInView: view.year,
    },
    caveats: [...listCaveats(totals, [...UNMARKED, 'leftOut']), ...differences],
    otherYears: [...unsaid, ...differences],
  };
}

export function TrendChart(props: YearChartProps): ReactElement {
  const t = useTexts();
  const trace = useTraceIn(props.view);
  const { periodOf } = usePeriod();
  const { otherYears, ...context } = useTrendContext('trend', props);
  return (
    <NotedChart
      {...context}
      notes={otherYears}
      caveats={context.caveats?.filter((caveat) => !otherYears.includes(caveat))}
      title={t('trend.title')}
      description={t('trend.description')}
      kind="line"
      measure="did"
      toRows={(totals) => trendRows(totals, periodOf)}
      onSelect={
        trace && ((row) => trace(withPeriod(row.label, row), { reporting_year: row.label }))
      }
    />
  );
}

export function AwareTrendChart(props: YearChartProps): ReactElement {
  const t = useTexts();
  const trace = useTraceIn(props.view);
  const { periodOf } = usePeriod();
  const { otherYears: _shownWithTrend, ...context } = useTrendContext('aware-trend', props);
  return (
    <NotedChart
      {...context}
      emptyText={props.total.is_aware_unknown ? t('aware.unknown') : undefined}
      title={t('aware.byYear')}
      description={<Term name="aware">{t('aware.description')}</Term>}
      kind="stacked-column"
      measure="share"
      toRows={(totals) =>
        totals.flatMap((total) =>
          total.aware.map(({ name, ...slice }) => ({
            ...slice,
            // The known part of a group would pass for all of it.
            ...(total.is_aware_unknown && { did: null, ddd: null, share: null }),
            label: String(total.year),
            series: name,
            color: AWARE_COLORS[slice.code],
            isProvisional: isProvisional(total),
            period: periodOf(total),
          })),
        )
      }
      onSelect={
        trace &&
        ((row) =>
          trace(withPeriod(`${row.series} ${row.label}`, row), {
            reporting_year: row.label,
            aware: row.code ?? '',
          }))
      }
    />
  );
}
