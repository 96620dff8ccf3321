import { EmptyState, QueryStates } from '@amc-portal/shared-sdk/ui';
import { Button, Card, Col, Row } from 'antd';
import type { ReactElement } from 'react';
import { useTotal, type CountryYear } from './api';
import { Headline } from './Headline';
import { AtcChart, AwareChart, RouteChart } from './SliceCharts';
import { useTexts } from './texts';
import { TrendChart } from './TrendChart';

interface CountryFiguresProps extends CountryYear {
  /** The years with figures, newest first. */
  years: number[];
  onYearChange: (year: number | undefined) => void;
}

function YearFigures(view: CountryYear): ReactElement {
  const total = useTotal(view);
  // The charts wait for the total: it says whether they must be marked as provisional.
  return (
    <QueryStates query={total}>
      {(data) => (
        <>
          <Headline {...view} total={data} />
          <Row gutter={[16, 16]}>
            <Col xs={24} xl={12}>
              <TrendChart country={view.country} />
            </Col>
            <Col xs={24} xl={12}>
              <AwareChart view={view} total={data} />
            </Col>
            <Col xs={24} xl={14}>
              <AtcChart view={view} total={data} />
            </Col>
            <Col xs={24} xl={10}>
              <RouteChart view={view} total={data} />
            </Col>
          </Row>
        </>
      )}
    </QueryStates>
  );
}

export function CountryFigures(props: CountryFiguresProps): ReactElement {
  const { country, year, years, onYearChange } = props;
  const t = useTexts();
  if (years.includes(year)) return <YearFigures country={country} year={year} />;

  const [latest] = years;
  return (
    <Card>
      <EmptyState
        title={t('empty.year', { year })}
        actions={
          <Button onClick={() => onYearChange(latest)}>
            {t('empty.showYear', { year: latest })}
          </Button>
        }
      />
    </Card>
  );
}
