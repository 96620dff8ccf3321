import type { Warning } from '@amc-portal/shared-sdk/contract';
import { FormDialog } from '@amc-portal/shared-sdk/ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

const LONGEST_REASON = 2000;

interface DismissDialogProps {
  warning: Warning;
  onDismiss: (reason: string) => Promise<unknown>;
  onClose: () => void;
}

export function DismissDialog({ warning, onDismiss, onClose }: DismissDialogProps): ReactElement {
  const t = useTexts();
  return (
    <FormDialog<{ reason: string }>
      title={t('dismiss.title')}
      saveLabel={t('dismiss.button')}
      onSave={({ reason }) => onDismiss(reason.trim())}
      onClose={onClose}
    >
      <p>{warning.message}</p>
      <Form.Item
        name="reason"
        label={t('dismiss.reason')}
        extra={t('dismiss.hint')}
        rules={[{ required: true, whitespace: true, message: t('dismiss.required') }]}
      >
        <Input.TextArea rows={3} maxLength={LONGEST_REASON} />
      </Form.Item>
    </FormDialog>
  );
}
