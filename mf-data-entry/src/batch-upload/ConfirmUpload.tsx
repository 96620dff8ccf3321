import { ApiFailure, useHasPage } from '@amc-portal/shared-sdk';
import type { UploadResult } from '@amc-portal/shared-sdk/contract';
import { JobProgress, useCountryName, useJobId, useSingleRun } from '@amc-portal/shared-sdk/ui';
import { Alert, Button, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useForgetFigures, useIsSaving, useStoreUpload, type Upload } from './api';
import { countRows } from './countRows';
import { useTexts } from './texts';

const DASHBOARD_PATH = '/';

interface ConfirmUploadProps {
  upload: Upload;
  result: UploadResult;
  /** The upload failed, so the preview may no longer be true. */
  onOutdated: () => void;
}

export function ConfirmUpload({ upload, result, onOutdated }: ConfirmUploadProps): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const hasDashboard = useHasPage(DASHBOARD_PATH);
  const country = useCountryName(upload.country);
  const jobId = useJobId();
  const store = useStoreUpload(jobId);
  const forgetFigures = useForgetFigures();
  const isSaving = useIsSaving();
  const removed = countRows(result, 'rows_removed');

  function showDashboard(): void {
    forgetFigures();
    const search = new URLSearchParams({ country: upload.country });
    const years = result.totals.map(({ year }) => year);
    if (years.length > 0) search.set('year', String(Math.max(...years)));
    if (hasDashboard) void navigate({ pathname: DASHBOARD_PATH, search: search.toString() });
  }

  function checkAgain(error: Error): void {
    const isNotJudged =
      error instanceof ApiFailure && (error.code === 'job_cancelled' || error.status === 429);
    if (!isNotJudged) onOutdated();
  }

  const confirm = useSingleRun(() =>
    store.mutateAsync(upload, { onSuccess: showDashboard, onError: checkAgain }),
  );

  if (store.isSuccess) return <Alert type="success" showIcon title={store.data.message} />;
  return (
    <Flex wrap align="center" justify="flex-end" gap={12}>
      <Typography.Text>
        {t('confirm.stores', { count: result.rows, country })}{' '}
        {removed > 0 && <strong>{t('confirm.removes', { count: removed })}</strong>}
      </Typography.Text>
      <Button
        type="primary"
        danger={removed > 0}
        loading={store.isPending}
        disabled={isSaving && !store.isPending}
        onClick={confirm}
      >
        {t(removed > 0 ? 'confirm.replace' : 'confirm.add')}
      </Button>
      {store.isPending && <JobProgress jobId={jobId} canStop />}
    </Flex>
  );
}
