import { useFormat } from '@amc-portal/shared-sdk';
import type { JobView } from '@amc-portal/shared-sdk/contract';
import { DataTable, JobStage, Section } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function JobTable({ jobs }: { jobs: JobView[] }): ReactElement {
  const t = useTexts();
  const { dateTime, number } = useFormat();
  const waiting = jobs.filter(({ stage }) => stage === 'waiting').length;
  const counts = { running: number(jobs.length - waiting), waiting: number(waiting) };
  return (
    <Section title={t('jobs.title')} description={t('jobs.counts', counts)}>
      {jobs.length === 0 ? (
        t('database.idle')
      ) : (
        <DataTable<JobView>
          label={t('jobs.title')}
          rows={jobs}
          pageSize={10}
          columns={[
            {
              title: t('jobs.job'),
              render: (_, { lane, task }) => (
                <>
                  <div>{t(`jobs.lanes.${lane}`)}</div>
                  <bdi>{task}</bdi>
                </>
              ),
            },
            { title: t('jobs.stage'), render: (_, job) => <JobStage {...job} /> },
            { title: t('jobs.since'), render: (_, { created_at }) => dateTime(created_at) },
          ]}
        />
      )}
    </Section>
  );
}
