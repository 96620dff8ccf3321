import { useHasPage } from '@amc-portal/shared-sdk';
import { EmptyState, LinkButton, QueryStates, Section } from '@amc-portal/shared-sdk/ui';
import { Alert, Col, Row } from 'antd';
import type { ReactElement } from 'react';
import { useYearSources } from '../api';
import { SourceReports } from '../SourceReports';
import { useTexts } from '../texts';
import { MarketShares } from './MarketShares';
import { NilReports } from './NilReports';
import type { CountryYear } from './parts';
import { Tiers } from './Tiers';

const UPLOAD_PATH = '/data-entry/module/aggregated-data/form';

export function YearOfSources({ country, year }: CountryYear): ReactElement {
  const t = useTexts();
  const canUpload = useHasPage(UPLOAD_PATH);
  const upload = canUpload && (
    <LinkButton to={`${UPLOAD_PATH}?country=${country}`}>{t('reports.upload')}</LinkButton>
  );

  return (
    <QueryStates query={useYearSources(country, year)} height={320}>
      {({ data: sources }) => (
        <>
          {sources.is_locked && (
            <Alert
              type="info"
              showIcon
              title={t('locked', { year })}
              description={t('lockedText')}
            />
          )}
          <Section title={t('reports.title', { year })} description={t('reports.text')}>
            {sources.reports.length > 0 ? (
              <SourceReports reports={sources.reports} />
            ) : (
              <EmptyState title={t('reports.empty', { year })} actions={upload} />
            )}
          </Section>
          {sources.tiers.length > 0 && <Tiers {...{ country, year, sources }} />}
          <Row gutter={[16, 16]}>
            <Col xs={24} xl={12}>
              <NilReports {...{ country, year, sources }} />
            </Col>
            <Col xs={24} xl={12}>
              <MarketShares {...{ country, year, sources }} />
            </Col>
          </Row>
        </>
      )}
    </QueryStates>
  );
}
