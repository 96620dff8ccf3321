import { useFormat } from '@amc-portal/shared-sdk';
import type { ServerStatus } from '@amc-portal/shared-sdk/contract';
import { DataTable, Section } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

type Mail = ServerStatus['mail']['undelivered'][number];

export function UndeliveredMail({ rows }: { rows: Mail[] }): ReactElement {
  const t = useTexts();
  const { dateTime } = useFormat();
  return (
    <Section title={t('undelivered.title')} description={t('undelivered.about')}>
      <DataTable<Mail>
        label={t('undelivered.title')}
        rows={rows}
        pageSize={10}
        columns={[
          {
            title: t('undelivered.recipient'),
            render: (_, { recipient, failed_at }) => (
              <>
                <bdi style={{ overflowWrap: 'anywhere' }}>{recipient}</bdi>
                <div>{dateTime(failed_at)}</div>
              </>
            ),
            width: '45%',
          },
          {
            title: t('undelivered.reason'),
            render: (_, { cause, reason }) => (
              <>
                <div>{t(`undelivered.${cause}`)}</div>
                <bdi style={{ overflowWrap: 'anywhere' }}>{reason}</bdi>
              </>
            ),
          },
        ]}
      />
    </Section>
  );
}
