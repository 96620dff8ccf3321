import type { RegionalCountry } from '@amc-portal/shared-sdk/contract';
import { EmptyState, Section } from '@amc-portal/shared-sdk/ui';
import { Col, Row } from 'antd';
import type { ReactElement } from 'react';
import { usePeriod } from '../figure-coverage/usePeriod';
import { NotedChart } from '../notes/NotedChart';
import type { RegionQuery } from './api';
import { provinceRows } from './rankedRows';
import { Ranking } from './Ranking';
import { anchorOf, type RegionalView } from './regionalView';
import { useTexts } from './texts';
import { useCaveats, useProvinceNotes } from './useCaveats';

interface ProvincesProps {
  country: RegionalCountry;
  view: RegionalView;
  query: RegionQuery;
}

export function Provinces({ country, view, query }: ProvincesProps): ReactElement {
  const t = useTexts();
  const caveats = useCaveats([country]);
  const notes = useProvinceNotes(country.provinces);
  const { yearOf } = usePeriod();
  const { measure } = view;
  const where = { country: country.name, year: yearOf(country) };
  const rows = provinceRows(country, measure);
  if (rows.length === 0) {
    return (
      <Section title={t('provinces.of', where)}>
        <EmptyState title={t('provinces.none', where)} description={t('provinces.noneHint')} />
      </Section>
    );
  }

  // One missing DID would turn every bar to DDD. The notes name that province instead.
  const drawable = rows.filter((row) => row[measure] !== null);
  return (
    <Row gutter={[16, 16]}>
      <Col xs={24} xl={14}>
        <NotedChart
          anchor={anchorOf(`provinces ${country.iso3}`, view, [country.iso3])}
          title={t('provinces.title', { measure: t(`measures.${measure}`) })}
          description={t('provinces.description', { country: `${country.name}, ${where.year}` })}
          subject={t('provinces.subject', where)}
          kind="bar"
          category={t('ranking.province')}
          measure={measure}
          query={query}
          toRows={() => (drawable.length > 0 ? drawable : rows)}
          notes={notes}
          caveats={caveats}
        />
      </Col>
      <Col xs={24} xl={10}>
        <Ranking rows={rows} measure={measure} />
      </Col>
    </Row>
  );
}
