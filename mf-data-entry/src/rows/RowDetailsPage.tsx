import { useHasPage } from '@amc-portal/shared-sdk';
import { LinkButton, Page, QueryStates } from '@amc-portal/shared-sdk/ui';
import { Col, Row } from 'antd';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useRow } from './api';
import { Calculation } from './details/Calculation';
import { Origin } from './details/Origin';
import { GivenValues } from './details/GivenValues';
import { BATCH_PATH } from './paths';
import { useTexts } from './texts';

export function RowDetailsPage(): ReactElement {
  const t = useTexts();
  const query = useRow(useParams().id ?? '');
  const [first] = query.data?.data ?? [];
  const hasList = useHasPage(BATCH_PATH);
  return (
    <Page
      title={first?.label ?? first?.atc5 ?? t('details.title')}
      purpose={t('details.purpose')}
      action={hasList && <LinkButton to={`${BATCH_PATH}?tab=rows`}>{t('rows.all')}</LinkButton>}
    >
      <QueryStates query={query}>
        {({ data: [row] }) =>
          row && (
            <Row gutter={[16, 16]}>
              <Col span={24}>
                <Calculation row={row} />
              </Col>
              <Col xs={24} lg={12}>
                <GivenValues row={row} />
              </Col>
              <Col xs={24} lg={12}>
                <Origin row={row} />
              </Col>
            </Row>
          )
        }
      </QueryStates>
    </Page>
  );
}
