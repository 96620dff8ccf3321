import { Form, Input } from '@amc-portal/shared-sdk/controls';
import { PASSWORD_LENGTH } from '@amc-portal/shared-sdk/limits';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

interface NewPasswordFieldsProps {
  name: string;
  /** Tells a password manager whose password this is. */
  email?: string;
  autoFocus?: boolean;
}

export function NewPasswordFields({
  name,
  email,
  autoFocus,
}: NewPasswordFieldsProps): ReactElement {
  const t = useTexts();
  const form = Form.useFormInstance();
  const { least: min, most: max } = PASSWORD_LENGTH;

  function checkRepeat(_rule: unknown, repeat?: string): Promise<void> {
    if (!repeat || repeat === form.getFieldValue(name)) return Promise.resolve();
    return Promise.reject(new Error(t('fields.repeatDiffers')));
  }

  return (
    <>
      <input hidden readOnly autoComplete="username" value={email ?? ''} />
      <Form.Item
        name={name}
        label={t('fields.newPassword')}
        extra={t('fields.newPasswordHint', PASSWORD_LENGTH)}
        rules={[
          { required: true, message: t('fields.newPasswordMissing') },
          {
            min,
            max,
            message: t('fields.newPasswordLength', PASSWORD_LENGTH),
            validateTrigger: [],
          },
        ]}
      >
        <Input.Password autoComplete="new-password" autoFocus={autoFocus} />
      </Form.Item>
      <Form.Item
        name="repeat"
        label={t('fields.repeat')}
        rules={[
          { required: true, message: t('fields.repeatMissing') },
          // No trigger: it is checked on submit, not while it is half typed.
          { validator: checkRepeat, validateTrigger: [] },
        ]}
      >
        <Input.Password autoComplete="new-password" />
      </Form.Item>
    </>
  );
}
