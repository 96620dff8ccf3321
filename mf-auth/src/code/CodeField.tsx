import { Form, Input } from '@amc-portal/shared-sdk/controls';
import type { InputRef } from 'antd';
import type { ReactElement, Ref } from 'react';
import { useTexts } from '../texts';

// Latin, Arabic or Persian digits. A pasted code often brings spaces and direction marks with it.
const SIX_DIGITS = /^[\s\p{Cf}]*([\d\u0660-\u0669\u06f0-\u06f9][\s\p{Cf}]*){6}$/u;

interface CodeFieldProps {
  ref?: Ref<InputRef>;
  autoFocus?: boolean;
}

export function CodeField({ ref, autoFocus = true }: CodeFieldProps): ReactElement {
  const t = useTexts();
  return (
    <Form.Item
      name="otp"
      label={t('code.label')}
      rules={[
        { required: true, message: t('code.invalid') },
        { pattern: SIX_DIGITS, message: t('code.invalid'), validateTrigger: [] },
      ]}
    >
      <Input
        ref={ref}
        dir="ltr"
        inputMode="numeric"
        autoComplete="one-time-code"
        autoFocus={autoFocus}
        style={{ letterSpacing: '0.3em' }}
      />
    </Form.Item>
  );
}
