import type { Profile } from '@amc-portal/shared-sdk/contract';
import { Section, useRecordForm } from '@amc-portal/shared-sdk/ui';
import { Alert, Button, Form } from 'antd';
import type { ReactElement } from 'react';
import { useHasApp } from '../authenticator/api';
import { AppCodeField } from '../code/AppCodeField';
import { PasswordField } from '../forms/fields';
import { NewPasswordFields } from '../password/NewPasswordFields';
import { useTexts } from '../texts';
import { useChangePassword } from './api';

export function PasswordSection({ profile }: { profile: Profile }): ReactElement {
  const t = useTexts();
  const { form, save, isSaving } = useRecordForm(useChangePassword());
  const hasApp = useHasApp();

  // No warning on leaving: a password that the browser has filled in is not unsaved work.
  return (
    <Section title={t('profile.password')} description={t('profile.passwordHint')}>
      {profile.has_initial_password && (
        <Alert type="warning" role="note" showIcon title={t('profile.initialPassword')} />
      )}
      <Form
        form={form}
        name="password-change"
        layout="vertical"
        onFinish={save}
        scrollToFirstError={{ focus: true }}
      >
        <PasswordField name="old_password" label={t('fields.currentPassword')} />
        <NewPasswordFields name="new_password" email={profile.email} />
        {hasApp && <AppCodeField />}
        <Button type="primary" htmlType="submit" loading={isSaving}>
          {t('profile.passwordSubmit')}
        </Button>
      </Form>
    </Section>
  );
}
