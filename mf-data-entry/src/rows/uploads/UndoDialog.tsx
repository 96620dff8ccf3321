import { describeFailure, toast } from '@amc-portal/shared-sdk';
import type { UploadRecord } from '@amc-portal/shared-sdk/contract';
import { ConfirmDialog, FindingsTable, JobProgress, useJobId } from '@amc-portal/shared-sdk/ui';
import { Alert, Flex } from 'antd';
import type { ReactElement } from 'react';
import { useUndoUpload } from '../api';
import { useTexts } from '../texts';

interface UndoDialogProps {
  upload: UploadRecord;
  onClose: () => void;
}

export function UndoDialog({ upload, onClose }: UndoDialogProps): ReactElement {
  const t = useTexts();
  const jobId = useJobId();
  const { mutateAsync, error, isPending } = useUndoUpload();
  const isCancelled = error?.code === 'job_cancelled';
  return (
    <ConfirmDialog
      title={t('undo.title', { name: upload.file_name })}
      confirmLabel={t('undo.confirm')}
      width={error?.findings ? 860 : undefined}
      isDisabled={error?.status === 409 && !isCancelled}
      onConfirm={async () =>
        toast.success((await mutateAsync({ params: { id: upload.id }, jobId })).message)
      }
      onClose={onClose}
    >
      <Flex vertical gap={12}>
        <ul style={{ margin: 0, paddingInlineStart: 20 }}>
          <li>
            {t('undo.removes', { count: upload.rows_remaining, years: upload.years.join(', ') })}
          </li>
          {upload.mode === 'replace' && <li>{t('undo.restores')}</li>}
          <li>{t('undo.populations')}</li>
        </ul>
        {isPending && <JobProgress jobId={jobId} canStop />}
        {error && (
          <Alert type={isCancelled ? 'info' : 'error'} showIcon title={describeFailure(error)} />
        )}
        {error && <FindingsTable report={error} />}
      </Flex>
    </ConfirmDialog>
  );
}
