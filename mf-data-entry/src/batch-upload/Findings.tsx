import type { FindingReport } from '@amc-portal/shared-sdk/contract';
import { FindingsTable } from '@amc-portal/shared-sdk/ui';
import { Button, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useMarkedDownload, type Upload } from './api';
import { Part } from './Part';
import { useTexts } from './texts';

/** The preview tells of these itself, and there is nothing to correct. */
const TOLD_ABOVE = ['mapping_saved', 'not_counted', 'months_replaced'];

interface FindingsProps {
  upload: Upload;
  report: Partial<FindingReport>;
}

export function Findings({ upload, report }: FindingsProps): ReactElement | null {
  const t = useTexts();
  const marked = useMarkedDownload();
  const { findings = [] } = report;
  if (findings.every(({ code }) => TOLD_ABOVE.includes(code))) return null;
  // A file that could not be opened has no rows to give back.
  const hasRows = findings.some(({ code, row }) => code !== 'file_unreadable' || row !== null);

  return (
    <Part title={t('findings')}>
      <FindingsTable report={report} />
      {hasRows && (
        <Flex wrap align="center" gap={12}>
          <Button
            loading={marked.isPending}
            style={{ height: 'auto', minHeight: 32, whiteSpace: 'normal' }}
            onClick={() => marked.mutate(upload)}
          >
            {t('marked.download')}
          </Button>
          <Typography.Text type="secondary">{t('marked.hint')}</Typography.Text>
        </Flex>
      )}
    </Part>
  );
}
