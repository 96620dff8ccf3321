import { Button, Flex } from 'antd';
import { Suspense, useState, type ReactElement } from 'react';
import type { JobView } from '../../contract';
import { useApiMutation, useApiQuery, useFormat } from '../../index';
import { useTexts } from './texts';

const POLL_MS = 1000;

/** Give it to a call as `jobId`, and to `JobProgress`. Only its user can use it, so it is no secret. */
export function useJobId(): string {
  return useState(() => Math.random().toString(36).slice(2))[0];
}

/** Only the stage is announced: the count would be read out every second. */
export function JobStage({ stage, rows }: Pick<JobView, 'stage' | 'rows'>): ReactElement {
  const t = useTexts();
  const format = useFormat();
  return (
    <span>
      <span role="status">{t(`stages.${stage}`)}</span>{' '}
      {rows > 0 && stage !== 'blocked' && t('rows', { rows: format.number(rows) })}
    </span>
  );
}

function StopButton({ jobId, job }: { jobId: string; job: JobView }): ReactElement {
  const t = useTexts();
  const { mutate, isPending, isSuccess } = useApiMutation('POST jobs/cancel/{job_id}/');
  return (
    <Button
      disabled={!job.can_cancel && !isSuccess}
      loading={isPending || isSuccess}
      onClick={() => mutate({ params: { job_id: jobId } })}
    >
      {t('stop')}
    </Button>
  );
}

interface JobProgressProps {
  jobId: string;
  /** For a change. Its own reply tells whether it was stopped in time, so that is still awaited. */
  canStop?: boolean;
}

/** Render it while the call is under way. For a quick call it asks and shows nothing. */
export function JobProgress({ jobId, canStop }: JobProgressProps): ReactElement | null {
  const { data: job } = useApiQuery(
    'GET jobs/progress/{job_id}/',
    { params: { job_id: jobId } },
    {
      initialData: { data: null },
      select: ({ data }) => data,
      refetchInterval: POLL_MS,
      gcTime: 0,
      isSilent: true,
    },
  );
  if (!job) return null;
  return (
    <Suspense>
      <Flex wrap align="center" gap={12}>
        <JobStage {...job} />
        {canStop && <StopButton jobId={jobId} job={job} />}
      </Flex>
    </Suspense>
  );
}
