import { Page, QueryStates } from '@amc-portal/shared-sdk/ui';
import { Alert, Col, Row } from 'antd';
import type { ReactElement } from 'react';
import { NoFiguresYet } from '../dashboard/NoFiguresYet';
import { UploadButton } from '../dashboard/UploadButton';
import { FirstSteps } from './FirstSteps';
import { useOverview } from './api';
import { EditionInForce } from './EditionInForce';
import { RecentActivity } from './RecentActivity';
import { StateGrid } from './StateGrid';
import { useTexts } from './texts';
import { Totals } from './Totals';
import { Waiting } from './Waiting';

export function AdministratorDashboard(): ReactElement {
  const t = useTexts();
  const query = useOverview();
  const hasData = Boolean(query.data?.submissions.length);
  const action = hasData && <UploadButton country={undefined}>{t('upload')}</UploadButton>;

  return (
    <Page title={t('title')} purpose={t('purpose')} action={action}>
      <QueryStates query={query}>
        {(overview) => (
          <>
            {overview.submissions.some((one) => one.has_example_data) && (
              <Alert type="warning" showIcon title={t('invented')} />
            )}
            <FirstSteps overview={overview} />
            {hasData ? (
              <>
                <Totals counts={overview.counts} />
                <Row gutter={[16, 16]}>
                  <Col xs={24} lg={12}>
                    <Waiting overview={overview} />
                  </Col>
                  <Col xs={24} lg={12}>
                    <RecentActivity changes={overview.recent} />
                  </Col>
                </Row>
                <StateGrid states={overview.submissions} />
              </>
            ) : (
              <>
                <NoFiguresYet country={undefined} />
                {Boolean(overview.counts.access_requests) && <Waiting overview={overview} />}
              </>
            )}
            <EditionInForce />
          </>
        )}
      </QueryStates>
    </Page>
  );
}
