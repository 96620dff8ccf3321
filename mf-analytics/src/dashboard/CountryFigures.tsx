import { EmptyState, QueryStates } from '@amc-portal/shared-sdk/ui';
import { Button, Card, Col, Row } from 'antd';
import { lazy, Suspense, type ReactElement } from 'react';
import { OpenedTrace } from '../trace/useTrace';
import { useTotal, type CountryYear } from './api';
import { Headline } from './Headline';
import { AtcChart, AwareChart, LevelChart, RouteChart } from './SliceCharts';
import { SubstanceChart } from './SubstanceChart';
import { useTexts } from './texts';
import { AwareTrendChart, TrendChart } from './TrendChart';
import type { YearChartProps } from './useChartContext';

const MonthCharts = lazy(async () => ({
  default: (await import('../months/MonthCharts')).MonthCharts,
}));
const ProvinceChart = lazy(async () => ({
  default: (await import('./ProvinceChart')).ProvinceChart,
}));

const YEAR_CHARTS: ((props: YearChartProps) => ReactElement)[] = [
  TrendChart,
  AwareChart,
  AtcChart,
  AwareTrendChart,
  RouteChart,
  LevelChart,
  (props): ReactElement => <SubstanceChart {...props} route="O" />,
  (props): ReactElement => <SubstanceChart {...props} route="P" />,
];

interface CountryFiguresProps {
  view: CountryYear;
  /** The years with figures, newest first. */
  years: number[];
  onYearChange: (year: number | undefined) => void;
}

function YearFigures({ view }: { view: CountryYear }): ReactElement {
  // The charts wait for the total: it says whether they must be marked as provisional.
  return (
    <QueryStates query={useTotal(view)}>
      {(total) => (
        <>
          <Headline view={view} total={total} />
          <Row gutter={[16, 16]}>
            {YEAR_CHARTS.map((Chart, index) => (
              <Col key={index} xs={24} xl={12}>
                <Chart view={view} total={total} />
              </Col>
            ))}
            <Suspense>
              <MonthCharts view={view} total={total} />
              {!view.province && <ProvinceChart view={view} total={total} />}
            </Suspense>
          </Row>
          <OpenedTrace />
        </>
      )}
    </QueryStates>
  );
}

export function CountryFigures({ view, years, onYearChange }: CountryFiguresProps): ReactElement {
  const t = useTexts();
  if (years.includes(view.year)) return <YearFigures view={view} />;

  const [latest] = years;
  return (
    <Card>
      <EmptyState
        title={t('empty.year', { year: view.year })}
        actions={
          <Button onClick={() => onYearChange(latest)}>
            {t('empty.showYear', { year: latest })}
          </Button>
        }
      />
    </Card>
  );
}
