import type { UploadRecord } from '@amc-portal/shared-sdk/contract';
import { Dialog, FindingsTable, QueryStates } from '@amc-portal/shared-sdk/ui';
import { Typography } from 'antd';
import type { ReactElement } from 'react';
import { saveFindings, useFindings } from '../api';
import { useTexts } from '../texts';

interface FindingsDialogProps {
  upload: UploadRecord;
  onClose: () => void;
}

export function FindingsDialog({ upload, onClose }: FindingsDialogProps): ReactElement {
  const t = useTexts();
  return (
    <Dialog
      width={860}
      title={t('findings.title', { name: upload.file_name })}
      okText={t('findings.download')}
      cancelText={t('findings.close')}
      onOk={() => saveFindings(upload.id)}
      onCancel={onClose}
    >
      <Typography.Paragraph type="secondary">{t('findings.asUploaded')}</Typography.Paragraph>
      <QueryStates query={useFindings(upload.id)}>
        {({ data }) => <FindingsTable report={data} />}
      </QueryStates>
    </Dialog>
  );
}
