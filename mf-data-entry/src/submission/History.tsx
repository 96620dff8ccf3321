import { useFormat } from '@amc-portal/shared-sdk';
import type { PinnedFigures, SubmissionEvent } from '@amc-portal/shared-sdk/contract';
import { Section, usePartYearNote } from '@amc-portal/shared-sdk/ui';
import { Flex, Timeline, Typography } from 'antd';
import type { ReactElement } from 'react';
import { Reason } from './Reason';
import { useTexts } from './texts';

function Step({ event }: { event: SubmissionEvent }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const noteOf = usePartYearNote();
  function describe(pinned: PinnedFigures): string {
    const figures = t('history.figures', {
      did: format.did(pinned.did),
      ddd: format.ddd(pinned.ddd),
      access: format.share(pinned.access_share),
      year: pinned.index_year,
    });
    const months = noteOf(pinned);
    return months ? t('history.partYear', { months, figures }) : figures;
  }
  const before = describe(event.before);
  const after = describe(event.after);
  return (
    <Flex vertical gap={2}>
      <Flex wrap gap="0 12px">
        <Typography.Text strong>
          {t(`history.${event.action}`, { name: event.user_name })}
        </Typography.Text>
        <Typography.Text type="secondary">{format.dateTime(event.created_at)}</Typography.Text>
      </Flex>
      {event.reason && <Reason text={event.reason} />}
      <Typography.Text type="secondary">{after}</Typography.Text>
      {before !== after && (
        <Typography.Text type="secondary">
          {t('history.before', { figures: before })}
        </Typography.Text>
      )}
    </Flex>
  );
}

export function History({ events }: { events: SubmissionEvent[] }): ReactElement {
  const t = useTexts();
  return (
    <Section title={t('history.title')}>
      {events.length === 0 ? (
        <Typography.Text type="secondary">{t('history.empty')}</Typography.Text>
      ) : (
        <Timeline
          items={events.map((event) => ({ key: event.id, content: <Step event={event} /> }))}
        />
      )}
    </Section>
  );
}
