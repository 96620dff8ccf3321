import { useApiQuery, useFormat } from '@amc-portal/shared-sdk';
import { AWARE_COLORS, PALETTE, type ChartRow } from '@amc-portal/shared-sdk/charts';
import type { MonthFigure } from '@amc-portal/shared-sdk/contract';
import { QueryStates, Term } from '@amc-portal/shared-sdk/ui';
import { Col } from 'antd';
import type { ReactElement } from 'react';
import { toQuery } from '../dashboard/api';
import { useSourceLabel, useYearContext, type YearChartProps } from '../dashboard/useChartContext';
import { NotedChart, type NoteAnchor } from '../notes/NotedChart';
import { useTexts } from './texts';

interface Year {
  year: number;
  months: MonthFigure[];
  color: string;
}

interface Card {
  subject: string;
  category: string;
  notes: string[];
  anchor: NoteAnchor;
}

const MARK = '‡';
const LAST_YEAR_COLOR = '#767676';

/** Shows nothing for a year without monthly data. */
export function MonthCharts(props: YearChartProps): ReactElement | null {
  const { country, year } = props.view;
  const t = useTexts();
  const format = useFormat();
  const sourceLabel = useSourceLabel();
  const { anchor, ...context } = useYearContext('months', props);
  const query = useApiQuery('GET aggregate-data/monthly/', { query: toQuery(props.view) });
  if (query.error) {
    return (
      <Col span={24}>
        <QueryStates query={query}>{() => null}</QueryStates>
      </Col>
    );
  }
  const months = query.data?.results ?? [];
  if (months.length === 0) return null;

  const thisYear: Year = { year, months, color: PALETTE[0] };
  const before = months.flatMap(({ last_year }) => last_year ?? []);
  const bothYears = [
    thisYear,
    ...(before.length > 0 ? [{ year: year - 1, months: before, color: LAST_YEAR_COLOR }] : []),
  ];
  const shortName = new Intl.DateTimeFormat(format.language, { month: 'short', timeZone: 'UTC' });

  // A note keeps the labels and may be read abroad, so they never name a source.
  const labelOf = (index: number, years: Year[]): string =>
    shortName.format(Date.UTC(year, index)) +
    (years.some((one) => one.months[index]?.lacks_source) ? MARK : '');

  const lines = (figuresOf: (month: MonthFigure) => Partial<ChartRow>): ChartRow[] =>
    bothYears.flatMap((one) =>
      one.months.map((month, index) => ({
        ...figuresOf(month),
        label: labelOf(index, bothYears),
        series: String(one.year),
        color: one.color,
      })),
    );

  function notesOf(one: Year): string[] {
    const where = (has: (month: MonthFigure) => unknown): string =>
      format.months(
        one.months.flatMap((month, index) => (month.lacks_source && has(month) ? index + 1 : [])),
        one.year,
      );
    const marked = one.months.filter(({ lacks_source }) => lacks_source);
    if (marked.length === 0) return [];
    const names = [...new Set(marked.flatMap(({ missing_sources }) => missing_sources ?? []))];
    const missing = names.map((name) =>
      t('sourceIn', {
        name: sourceLabel(name),
        months: where(({ missing_sources }) => missing_sources?.includes(name)),
      }),
    );
    const mark = `${MARK} ${t('lacking', { months: where(() => true) })}`;
    return [missing.length > 0 ? `${mark} ${t('missing', { missing })}` : mark];
  }

  const cardOf = (chart: string, years: Year[]): Card => ({
    ...context,
    category: t('month'),
    notes: years.flatMap(notesOf),
    anchor: {
      ...anchor,
      chart: `${chart} ${anchor.chart}`,
      sources: years.map((one) => ({ country, year: one.year })),
    },
  });

  return (
    <>
      <Col xs={24} xl={12}>
        <NotedChart
          {...cardOf('did', bothYears)}
          title={t('did.title')}
          description={t('did.description')}
          kind="line"
          measure="did"
          query={query}
          toRows={() => lines(({ did, ddd }) => ({ did, ddd }))}
        />
      </Col>
      <Col xs={24} xl={12}>
        <NotedChart
          {...cardOf('access', bothYears)}
          title={t('access.title')}
          description={t('access.description')}
          kind="line"
          measure="share"
          query={query}
          toRows={() => lines(({ access_share }) => ({ share: access_share }))}
        />
      </Col>
      <Col xs={24} xl={12}>
        <NotedChart
          {...cardOf('aware', [thisYear])}
          title={t('aware.title')}
          description={<Term name="aware">{t('aware.description')}</Term>}
          kind="stacked-bar"
          measure="share"
          query={query}
          toRows={() =>
            months.flatMap(({ aware }, index) =>
              aware.map(({ name, ...slice }) => ({
                ...slice,
                label: labelOf(index, [thisYear]),
                series: name,
                color: AWARE_COLORS[slice.code],
              })),
            )
          }
        />
      </Col>
    </>
  );
}
