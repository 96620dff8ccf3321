import type { SubmissionAction, SubmissionDetail } from '@amc-portal/shared-sdk/contract';
import { FormDialog } from '@amc-portal/shared-sdk/ui';
import { Alert, Flex, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { LazyWarnings } from '../warnings/LazyWarnings';
import { useStep } from './api';
import { SubmitReason, useShortfalls } from './Reason';
import { useTexts } from './texts';

const LONGEST_REASON = 2000;

interface StepDialogProps {
  submission: SubmissionDetail;
  action: SubmissionAction;
  onClose: () => void;
}

/** A step towards approval. Any other needs a reason. */
export function isForward(action: SubmissionAction): boolean {
  return action === 'submit' || action === 'approve';
}

export function StepDialog({ submission, action, onClose }: StepDialogProps): ReactElement {
  const t = useTexts();
  const { country, year } = submission;
  const shortfalls = useShortfalls(submission);
  const isShort = action === 'submit' && shortfalls.length > 0;
  const needsReason = isShort || !isForward(action);
  const takeStep = useStep();
  const required = { required: true, whitespace: true, message: t('reasonRequired') };
  return (
    <FormDialog<{ reason?: string }>
      title={t(`steps.${action}.title`, { year })}
      saveLabel={t(`steps.${action}.button`)}
      onSave={({ reason }) => takeStep.mutateAsync({ body: { country, year, action, reason } })}
      onClose={onClose}
    >
      <p>{t(`steps.${action}.text`)}</p>
      <Flex vertical style={{ marginBottom: 12 }}>
        {isShort && (
          <Alert
            type="warning"
            showIcon
            title={shortfalls.join(' ')}
            description={t('shortfalls.ask')}
          />
        )}
        {action === 'approve' && <SubmitReason submission={submission} />}
      </Flex>
      {isForward(action) && (
        <LazyWarnings>
          {({ OpenWarningsNote }) => <OpenWarningsNote country={country} year={year} />}
        </LazyWarnings>
      )}
      <Form.Item
        name="reason"
        label={t(needsReason ? 'reason' : 'comment')}
        rules={needsReason ? [required] : []}
      >
        <Input.TextArea rows={3} maxLength={LONGEST_REASON} />
      </Form.Item>
    </FormDialog>
  );
}
