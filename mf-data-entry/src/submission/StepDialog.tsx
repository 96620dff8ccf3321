import type { SubmissionAction } from '@amc-portal/shared-sdk/contract';
import { FormDialog } from '@amc-portal/shared-sdk/ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { LazyWarnings } from '../warnings/LazyWarnings';
import { useStep } from './api';
import { useTexts } from './texts';

const LONGEST_REASON = 2000;

interface StepDialogProps {
  country: string;
  year: number;
  action: SubmissionAction;
  onClose: () => void;
}

/** A step towards approval. Any other needs a reason. */
export function isForward(action: SubmissionAction): boolean {
  return action === 'submit' || action === 'approve';
}

export function StepDialog({ onClose, ...step }: StepDialogProps): ReactElement {
  const t = useTexts();
  const { action, country, year } = step;
  const takeStep = useStep();
  const required = { required: true, whitespace: true, message: t('reasonRequired') };
  return (
    <FormDialog<{ reason?: string }>
      title={t(`steps.${action}.title`, { year })}
      saveLabel={t(`steps.${action}.button`)}
      onSave={({ reason }) => takeStep.mutateAsync({ body: { ...step, reason } })}
      onClose={onClose}
    >
      <p>{t(`steps.${action}.text`)}</p>
      {isForward(action) && (
        <LazyWarnings>
          {({ OpenWarningsNote }) => <OpenWarningsNote country={country} year={year} />}
        </LazyWarnings>
      )}
      <Form.Item
        name="reason"
        label={t(isForward(action) ? 'comment' : 'reason')}
        rules={isForward(action) ? [] : [required]}
      >
        <Input.TextArea rows={3} maxLength={LONGEST_REASON} />
      </Form.Item>
    </FormDialog>
  );
}
