import { useApiQuery, useFormat } from '@amc-portal/shared-sdk';
import type { AreaFigures } from '@amc-portal/shared-sdk/contract';
import { useViewState } from '@amc-portal/shared-sdk/ui';
import { Col } from 'antd';
import type { ReactElement } from 'react';
import { MONTHS_PER_YEAR } from '../figure-coverage/usePeriod';
import { NotedChart } from '../notes/NotedChart';
import { toQuery } from './api';
import { useTexts } from './texts';
import { useYearContext, type YearChartProps } from './useChartContext';

/** Shows nothing for a year without provinces. A click narrows the dashboard to one. */
export function ProvinceChart(props: YearChartProps): ReactElement | null {
  const t = useTexts();
  const format = useFormat();
  const [, changeView] = useViewState('province');
  const context = useYearContext('province-ranking', props);
  const query = useApiQuery('GET aggregate-data/provinces/', { query: toQuery(props.view) });
  const provinces = query.data?.results ?? [];
  if (provinces.length === 0 && !query.error) return null;

  function periodOf({ months, estimated_share }: AreaFigures): string | undefined {
    if (months.length < MONTHS_PER_YEAR) return format.months(months);
    return estimated_share ? t('provinces.incomplete') : undefined;
  }

  // One missing DID would turn every bar to DDD. A note names that province instead.
  const withDid = provinces.filter(({ did }) => did !== null);
  const names = provinces.filter(({ did }) => did === null).map(({ name }) => name);
  const isUneven = new Set(provinces.map(({ coverage }) => coverage.join())).size > 1;
  return (
    <Col xs={24} xl={12}>
      <NotedChart
        {...context}
        title={t('provinces.title')}
        description={t('provinces.description')}
        kind="bar"
        category={t('filters.province')}
        measure="did"
        query={query}
        toRows={() =>
          (withDid.length > 0 ? withDid : provinces).map((one) => ({
            label: one.name,
            did: one.did,
            ddd: one.ddd,
            period: periodOf(one),
          }))
        }
        notes={[
          ...(names.length > 0 ? [t('provinces.population', { names })] : []),
          ...(isUneven ? [t('provinces.coverage')] : []),
        ]}
        onSelect={({ label }) => changeView({ province: label })}
      />
    </Col>
  );
}
