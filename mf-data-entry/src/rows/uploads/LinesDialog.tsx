import type { UploadRecord } from '@amc-portal/shared-sdk/contract';
import { Dialog } from '@amc-portal/shared-sdk/ui';
import { Button, Typography } from 'antd';
import type { ReactElement } from 'react';
import { UploadLinesGrid } from '../../lines/LinesGrid';
import { ReconciliationTable } from '../../lines/ReconciliationTable';
import { useTexts } from '../texts';

interface LinesDialogProps {
  upload: UploadRecord;
  onClose: () => void;
}

export function LinesDialog({ upload, onClose }: LinesDialogProps): ReactElement {
  const t = useTexts();
  return (
    <Dialog
      width={1000}
      title={t('lines.title', { name: upload.file_name })}
      footer={<Button onClick={onClose}>{t('findings.close')}</Button>}
      onCancel={onClose}
    >
      <Typography.Paragraph type="secondary">{t('lines.asUploaded')}</Typography.Paragraph>
      {upload.reconciliation && (
        <ReconciliationTable
          reconciliation={upload.reconciliation}
          renderLines={(part) => <UploadLinesGrid id={upload.id} part={part} />}
        />
      )}
    </Dialog>
  );
}
