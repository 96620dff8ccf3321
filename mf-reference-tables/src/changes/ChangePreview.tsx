import type { ApiFailure } from '@amc-portal/shared-sdk';
import { EffectsTable, FindingsTable, QueryStates } from '@amc-portal/shared-sdk/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { Alert, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import type { Report } from './api';
import { LineChanges } from './LineChanges';

function IndexYear({ report }: { report: Report }): ReactElement | null {
  const t = useTexts();
  const { index_year: year, replaced_index_year: inForce = 0 } = report;
  if (year === undefined) return null;
  if (year >= inForce) return <span>{t('workbook.indexYear', { year })}</span>;
  return (
    <Alert
      type="warning"
      showIcon
      title={t('workbook.older', { year, inForce })}
      description={t('workbook.olderText')}
    />
  );
}

/** What a change would do to the table and to the figures, or why it is refused. */
export function ChangePreview({
  preview,
}: {
  preview: UseQueryResult<Report, ApiFailure>;
}): ReactElement {
  const t = useTexts();
  const { error } = preview;
  if (error && [409, 413, 422].includes(error.status)) {
    return (
      <Flex vertical gap={12}>
        <Alert type="error" showIcon title={error.message} />
        <FindingsTable report={error} />
      </Flex>
    );
  }
  return (
    <QueryStates query={preview}>
      {(report) => (
        <Flex vertical gap={12}>
          <IndexYear report={report} />
          <Typography.Text strong>{t('review.counts', { ...report })}</Typography.Text>
          <FindingsTable report={report} />
          <EffectsTable effects={report.effects} />
          {report.lines.length > 0 && <LineChanges lines={report.lines} />}
          {report.lines.length < report.added + report.changed + report.removed && (
            <Typography.Text type="secondary">
              {t('review.firstOnly', { count: report.lines.length })}
            </Typography.Text>
          )}
        </Flex>
      )}
    </QueryStates>
  );
}
