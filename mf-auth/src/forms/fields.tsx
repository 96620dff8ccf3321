import { Form, Input } from '@amc-portal/shared-sdk/controls';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

interface FieldProps {
  autoFocus?: boolean;
}

export function NameField({ autoFocus }: FieldProps): ReactElement {
  const t = useTexts();
  const rules = [{ required: true, whitespace: true, message: t('fields.nameMissing') }];
  return (
    <Form.Item name="name" label={t('fields.name')} rules={rules}>
      <Input autoComplete="name" autoFocus={autoFocus} />
    </Form.Item>
  );
}

export function EmailField({ autoFocus }: FieldProps): ReactElement {
  const t = useTexts();
  const rules = [{ required: true, whitespace: true, message: t('fields.emailMissing') }];
  return (
    <Form.Item name="email" label={t('fields.email')} rules={rules}>
      <Input
        inputMode="email"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        autoFocus={autoFocus}
      />
    </Form.Item>
  );
}

interface PasswordFieldProps extends FieldProps {
  name?: string;
  label?: string;
}

/** The password that the user already has. */
export function PasswordField({
  name = 'password',
  label,
  autoFocus,
}: PasswordFieldProps): ReactElement {
  const t = useTexts();
  const rules = [{ required: true, message: t('fields.passwordMissing') }];
  return (
    <Form.Item name={name} label={label ?? t('fields.password')} rules={rules}>
      <Input.Password autoComplete="current-password" autoFocus={autoFocus} />
    </Form.Item>
  );
}
