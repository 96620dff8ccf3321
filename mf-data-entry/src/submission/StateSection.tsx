import type { SubmissionAction, SubmissionDetail } from '@amc-portal/shared-sdk/contract';
import { RecalculateButton, Section } from '@amc-portal/shared-sdk/ui';
import { Alert, Button, Flex } from 'antd';
import { useState, type ReactElement } from 'react';
import { PageLink } from './PageLink';
import { Reason, SubmitReason } from './Reason';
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
  const isLocked = status === 'submitted' || status === 'approved';
  const obstacles = isLocked ? [] : submission.checklist.obstacles;
  const isWaiting = status === 'returned' || submission.is_reopen_requested;
  const request = isWaiting && history.find(({ action }) => action !== 'recalculate');

  const buttons = (
    <Flex wrap gap={8}>
      {actions.map((action) => (
        <Button
          key={action}
          type={isForward(action) ? 'primary' : 'default'}
          disabled={action === 'submit' && obstacles.length > 0}
          onClick={() => setChosen(action)}
        >
          {t(`steps.${action}.button`)}
        </Button>
      ))}
      <PageLink page="files" view={{ country, year }} isButton>
        {t(status === 'approved' ? 'files' : 'draftFiles')}
      </PageLink>
    </Flex>
  );
  return (
    <Section title={t('state')} tools={buttons}>
      <Flex wrap gap={8} align="center">
        <StateTags submission={submission} />
        <span>{t(`states.${status}`)}</span>
      </Flex>
      {obstacles.length > 0 && (
        <Alert
          type="error"
          showIcon
          title={t('blocked')}
          description={obstacles.map((obstacle) => (
            <div key={obstacle}>{t(`obstacles.${obstacle}`)}</div>
          ))}
        />
      )}
      {isLocked && <SubmitReason submission={submission} />}
      {request && (
        <Alert
          type="warning"
          showIcon
          title={t('reasonOf', { name: request.user_name })}
          description={<Reason text={request.reason} />}
        />
      )}
      {isLocked && (submission.is_outdated || submission.is_older_edition) && (
        <Alert
          type="info"
          showIcon
          title={
            <Flex wrap gap={8} align="center">
              {submission.is_outdated && <span>{t('outdated')}</span>}
              {submission.is_older_edition && (
                <span>{t('olderEdition', { year: submission.index_year })}</span>
              )}
              <RecalculateButton country={country} year={year} />
            </Flex>
          }
        />
      )}
      {chosen && (
        <StepDialog submission={submission} action={chosen} onClose={() => setChosen(undefined)} />
      )}
    </Section>
  );
}
