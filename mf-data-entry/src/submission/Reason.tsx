import { useFormat } from '@amc-portal/shared-sdk';
import type { SubmissionDetail } from '@amc-portal/shared-sdk/contract';
import { usePartYearNote } from '@amc-portal/shared-sdk/ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function Reason({ text }: { text: string | null }): ReactElement {
  return (
    <div dir="auto" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
      {text}
    </div>
  );
}

/** What is short about the year, so that submitting it needs a reason. */
export function useShortfalls({ checklist, figures }: SubmissionDetail): string[] {
  const t = useTexts();
  const share = useFormat().missingShare(checklist.skipped_share);
  const months = usePartYearNote()(figures);
  return checklist.reason_needed_for.map((cause) => {
    if (cause === 'skipped') return t('shortfalls.skipped', { share });
    return months ? t('shortfalls.partYear', { months }) : t('shortfalls.monthsLack');
  });
}

/** For the reviewer: why the year was submitted as it is. */
export function SubmitReason({
  submission,
}: {
  submission: SubmissionDetail;
}): ReactElement | null {
  const t = useTexts();
  const shortfalls = useShortfalls(submission);
  const step = submission.history.find(({ action }) => action === 'submit');
  if (!step?.reason) return null;
  const name = step.user_name;
  return (
    <Alert
      type={shortfalls.length > 0 ? 'warning' : 'info'}
      showIcon
      title={[...shortfalls, t('submittedWith', { name })].join(' ')}
      description={<Reason text={step.reason} />}
    />
  );
}
