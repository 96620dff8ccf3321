import type { SubmissionAction, SubmissionDetail } from '@amc-portal/shared-sdk/contract';
import { RecalculateButton, Section } from '@amc-portal/shared-sdk/ui';
import { Alert, Button, Flex, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { Reason } from './Reason';
import { StateTags } from './StateTags';
import { isForward, StepDialog } from './StepDialog';
import { useTexts } from './texts';

/** Where the year stands, and the steps that this user may take from there. */
export function StateSection({ submission }: { submission: SubmissionDetail }): ReactElement {
  const t = useTexts();
  const [chosen, setChosen] = useState<SubmissionAction>();
  const { country, year, status, history } = submission;
  // Someone who may reopen the year need not ask.
  const actions = submission.actions.filter(
    (action, _, all) => action !== 'request_reopen' || !all.includes('reopen'),
  );
  const isBlocked =
    actions.includes('submit') && (submission.rows === 0 || submission.is_population_missing);
  const isWaiting = status === 'returned' || submission.is_reopen_requested;
  const request = isWaiting && history.find(({ action }) => action !== 'recalculate');

  const buttons = (
    <Flex wrap gap={8}>
      {actions.map((action) => (
        <Button
          key={action}
          type={isForward(action) ? 'primary' : 'default'}
          disabled={isBlocked}
          onClick={() => setChosen(action)}
        >
          {t(`steps.${action}.button`)}
        </Button>
      ))}
    </Flex>
  );
  return (
    <Section title={t('state')} tools={buttons}>
      <Flex wrap gap={8} align="center">
        <StateTags submission={submission} />
        <span>{t(`states.${status}`)}</span>
        {isBlocked && <Typography.Text strong>{t('blocked')}</Typography.Text>}
      </Flex>
      {request && (
        <Alert
          type="warning"
          showIcon
          title={t('reasonOf', { name: request.user_name })}
          description={<Reason text={request.reason} />}
        />
      )}
      {submission.is_older_edition && (status === 'submitted' || status === 'approved') && (
        <Alert
          type="info"
          showIcon
          title={
            <Flex wrap gap={8} align="center">
              {t('olderEdition', { year: submission.index_year })}
              <RecalculateButton country={country} year={year} />
            </Flex>
          }
        />
      )}
      {chosen && (
        <StepDialog
          country={country}
          year={year}
          action={chosen}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Section>
  );
}
