import {
  EmptyState,
  LinkButton,
  Page,
  QueryStates,
  useCountryName,
} from '@amc-portal/shared-sdk/ui';
import { Card, Col, Row } from 'antd';
import type { ReactElement } from 'react';
import { LazyWarnings } from '../warnings/LazyWarnings';
import { AddData } from './AddData';
import { useSubmission } from './api';
import { Checklist } from './Checklist';
import { Covered } from './Covered';
import { Figures } from './Figures';
import { History } from './History';
import { StateSection } from './StateSection';
import { useTexts } from './texts';

export function YearReview({ country, year }: { country: string; year: string }): ReactElement {
  const t = useTexts();
  return (
    <Page
      title={t('titleOfYear', { country: useCountryName(country), year })}
      purpose={t('purpose')}
      action={<LinkButton to={{ search: '' }}>{t('allYears')}</LinkButton>}
    >
      <QueryStates query={useSubmission(country, year)}>
        {({ data }) =>
          data ? (
            <Row gutter={[16, 16]}>
              <Col span={24}>
                <StateSection submission={data} />
              </Col>
              {data.checklist.sources.length > 0 && (
                <Col span={24}>
                  <Covered submission={data} />
                </Col>
              )}
              <Col xs={24} xl={12}>
                <Checklist submission={data} />
              </Col>
              <Col xs={24} xl={12}>
                <Figures submission={data} />
              </Col>
              <Col span={24}>
                <LazyWarnings>
                  {({ SubmissionWarnings }) => (
                    <SubmissionWarnings
                      key={data.id}
                      country={data.country}
                      year={data.year}
                      status={data.status}
                    />
                  )}
                </LazyWarnings>
              </Col>
              <Col span={24}>
                <History events={data.history} />
              </Col>
            </Row>
          ) : (
            <Card>
              <EmptyState
                title={t('noData', { year })}
                actions={<AddData country={country} year={year} />}
              />
            </Card>
          )
        }
      </QueryStates>
    </Page>
  );
}
