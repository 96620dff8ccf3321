import { Form, Input } from '@amc-portal/shared-sdk/controls';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** What a user with an app gives beside the password, to change how they get in. */
export function AppCodeField({ autoFocus }: { autoFocus?: boolean }): ReactElement {
  const t = useTexts();
  const rules = [{ required: true, whitespace: true, message: t('fields.appCodeMissing') }];
  return (
    <Form.Item name="otp" label={t('fields.appCode')} extra={t('fields.appCodeHint')} rules={rules}>
      <Input
        dir="ltr"
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
        autoFocus={autoFocus}
      />
    </Form.Item>
  );
}
