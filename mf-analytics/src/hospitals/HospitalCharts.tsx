import { useFormat } from '@amc-portal/shared-sdk';
import {
  AWARE_COLORS,
  ChartCard,
  PALETTE,
  ROUTE_COLORS,
  type ChartCardProps,
  type ChartRow,
} from '@amc-portal/shared-sdk/charts';
import type { HospitalFigures, HospitalRates } from '@amc-portal/shared-sdk/contract';
import { Col, Row } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

type Chart = Pick<
  ChartCardProps<ChartRow[]>,
  'title' | 'category' | 'kind' | 'measure' | 'notes'
> & {
  rows: ChartRow[];
};

const COLORS = { aware: AWARE_COLORS, routes: ROUTE_COLORS, substances: undefined };

export function HospitalCharts({
  figures,
  own,
}: {
  figures: HospitalFigures;
  own?: HospitalRates;
}): ReactElement {
  const t = useTexts();
  const format = useFormat();

  function rateChart(
    title: string,
    category: string,
    all: (HospitalRates & { label: string })[],
    isYearly = true,
  ): Chart {
    const hasRate = all.some((one) => one.per_100_patient_days !== null);
    const rows = all.map((one) => {
      const months = hasRate ? one.patient_day_months : one.months;
      const isPart =
        months.length > 0 && (isYearly ? months.length < 12 : months.length < one.months.length);
      return {
        label: one.label,
        ddd: one.ddd,
        perDays: one.per_100_patient_days,
        perAdmissions: one.per_100_admissions,
        color: PALETTE[0],
        period: isPart ? format.months(months) : undefined,
      };
    });
    const kind = own ? 'column' : 'bar';
    return {
      title,
      category,
      kind,
      rows,
      measure: hasRate ? 'perDays' : 'ddd',
      notes: hasRate ? [] : [t('someRates')],
    };
  }

  const ranked = figures.results
    .map((one) => ({ ...one, label: one.source || '-' }))
    .sort((a, b) => (b.per_100_patient_days ?? -1) - (a.per_100_patient_days ?? -1));
  const periods = figures.by_period.map((one) => ({ ...one, label: format.period(one.period) }));
  const years = figures.by_year.map((one) => ({ ...one, label: String(one.year) }));
  const charts: Chart[] = [
    ...(own
      ? [
          rateChart(t('byPeriod'), t('period'), periods, false),
          rateChart(t('byYear'), t('year'), years),
        ]
      : [rateChart(t('ranking'), t('hospital'), ranked)]),
    ...(['aware', 'routes', 'substances'] as const).map((key): Chart => ({
      title: t(key),
      category: t(`category.${key}`),
      kind: 'bar',
      measure: figures[key].some(({ share }) => share === null) ? 'ddd' : 'share',
      rows: figures[key].map(({ code, name, ddd, share }) => ({
        label: key === 'substances' ? `${name} (${code})` : name,
        color: COLORS[key]?.[code] ?? PALETTE[0],
        ddd,
        share,
      })),
    })),
  ];

  return (
    <Row gutter={[16, 16]}>
      {charts.map(({ rows, ...chart }, index) => (
        <Col key={chart.title} xs={24} xl={own && index === 0 ? 24 : 12}>
          <ChartCard
            {...chart}
            subject={t('subject', { name: own?.source ?? t('all'), year: figures.year })}
            isProvisional={figures.is_provisional}
            query={{ data: rows, error: null, isFetching: false, refetch: () => undefined }}
            toRows={(data) => data}
          />
        </Col>
      ))}
    </Row>
  );
}
