import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { WaitingReport } from '@amc-portal/shared-sdk/contract';
import { LinkButton, QueryStates, Section } from '@amc-portal/shared-sdk/ui';
import { Flex, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useWaiting } from './api';
import { AcceptNil, SendBack } from './Decisions';
import { useTexts } from './texts';

const UPLOAD_PATH = '/data-entry/module/aggregated-data/form';

function previewPath(country: string, { id, year, sector, level }: WaitingReport): string {
  const search = new URLSearchParams({ country, waiting: String(id) });
  for (const [name, value] of Object.entries({ year, sector, level }))
    if (value) search.set(name, String(value));
  return `${UPLOAD_PATH}?${search.toString()}`;
}

export function ReportLine({
  report,
  children,
}: {
  report: WaitingReport;
  children: ReactNode;
}): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const title = `${report.source || '-'} · ${format.period(report.months)}`;
  return (
    <Flex role="group" aria-label={title} wrap gap={8} align="center" justify="space-between">
      <Flex vertical style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography.Text strong>{title}</Typography.Text>
        <Typography.Text type="secondary">
          <bdi>{report.kind === 'nil' ? t('nil') : report.name}</bdi> ·{' '}
          {format.dateTime(report.created_at)}
        </Typography.Text>
      </Flex>
      <Flex wrap gap={8}>
        {children}
      </Flex>
    </Flex>
  );
}

/** What suppliers have sent, and does not count yet. */
export function ReviewList({ country }: { country: string }): ReactElement {
  const t = useTexts();
  const canDecide = useCan()('add_glassproductdata');
  const waiting = useWaiting(country);
  return (
    <Section title={t('waiting')} description={t('purpose')}>
      <QueryStates
        query={waiting}
        isEmpty={({ count }) => count === 0}
        empty={<Typography.Text>{t('nothingWaits')}</Typography.Text>}
      >
        {({ results }) =>
          results.map((report) => (
            <ReportLine key={report.id} report={report}>
              {canDecide && report.kind === 'nil' && <AcceptNil report={report} />}
              {canDecide && report.kind === 'file' && (
                <LinkButton type="primary" to={previewPath(country, report)}>
                  {t('review')}
                </LinkButton>
              )}
              {canDecide && <SendBack report={report} />}
            </ReportLine>
          ))
        }
      </QueryStates>
    </Section>
  );
}
