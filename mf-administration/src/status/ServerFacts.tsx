import { useFormat } from '@amc-portal/shared-sdk';
import type { ServerStatus } from '@amc-portal/shared-sdk/contract';
import { Section } from '@amc-portal/shared-sdk/ui';
import { Col, Descriptions, Row } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { HealthBadge } from './HealthBadge';
import { JobTable } from './JobTable';
import { useTexts } from './texts';
import { UndeliveredMail } from './UndeliveredMail';

/** A fact without a value is left out. */
function FactCard({ title, facts }: { title: string; facts: [string, ReactNode][] }): ReactElement {
  const items = facts
    .filter(([, value]) => value !== null)
    .map(([label, children]) => ({ key: label, label, children }));
  return (
    <Col xs={24} lg={12}>
      <Section title={title}>
        <Descriptions bordered size="small" column={1} items={items} />
      </Section>
    </Col>
  );
}

export function ServerFacts({ status }: { status: ServerStatus }): ReactElement {
  const t = useTexts();
  const { number, dateTime } = useFormat();
  const { version, database, mail } = status;
  const isMailWell = mail.failing === 0;
  const mailState = t(isMailWell ? 'states.ok' : 'mail.failing');

  return (
    <Row gutter={[16, 16]}>
      <FactCard
        title={t('database.title')}
        facts={[
          [t('health'), <HealthBadge isWell text={t('states.ok')} />],
          [t('database.server'), version],
          [t('database.engine'), `${database.engine} ${database.version}`],
          [t('database.schema'), <bdi>{database.schema}</bdi>],
          [
            t('database.size'),
            t('database.megabytes', { size: number(Math.ceil(database.size_bytes / 1e6)) }),
          ],
          [
            t('database.recalculation'),
            t(database.is_recalculating ? 'database.running' : 'database.idle'),
          ],
        ]}
      />
      <FactCard
        title={t('mail.title')}
        facts={[
          [t('health'), <HealthBadge isWell={isMailWell} text={mailState} />],
          [t('mail.delivery'), t(mail.is_smtp ? 'mail.smtp' : 'mail.outbox')],
          [t('mail.waiting'), number(mail.waiting)],
          [t('mail.failed'), isMailWell ? null : number(mail.failing)],
          [t('mail.oldest'), mail.oldest_at && dateTime(mail.oldest_at)],
          [t('mail.lastError'), mail.last_error],
          [t('mail.givenUp'), mail.given_up > 0 ? number(mail.given_up) : null],
        ]}
      />
      <Col span={24}>
        <JobTable jobs={status.jobs} />
      </Col>
      {mail.undelivered.length > 0 && (
        <Col span={24}>
          <UndeliveredMail rows={mail.undelivered} />
        </Col>
      )}
    </Row>
  );
}
