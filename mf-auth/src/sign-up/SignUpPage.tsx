import { useApiMutation } from '@amc-portal/shared-sdk';
import type { Sent } from '@amc-portal/shared-sdk/contract';
import { Alert, Form, Input } from '@amc-portal/shared-sdk/controls';
import { CountrySelect } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { BackToSignIn } from '../flow/FlowLink';
import { AuthForm } from '../forms/AuthForm';
import { AuthPage } from '../forms/AuthPage';
import { EmailField, NameField } from '../forms/fields';
import { useTexts } from '../texts';

type AccessRequest = Sent<'POST auth/user-sign-up/', 'body'>;

export function SignUpPage(): ReactElement {
  const t = useTexts();
  const signUp = useApiMutation('POST auth/user-sign-up/', { isSilent: true });

  return (
    <AuthPage title={t('signUp.title')} intro={t('signUp.intro')} links={<BackToSignIn />}>
      {signUp.data ? (
        <Alert
          type="success"
          showIcon
          title={t('signUp.sentTitle')}
          description={signUp.data.message}
        />
      ) : (
        <AuthForm<AccessRequest>
          submitLabel={t('signUp.submit')}
          onSubmit={(body) => signUp.mutateAsync({ body })}
        >
          <NameField autoFocus />
          <EmailField />
          <Form.Item
            name="country"
            label={t('signUp.country')}
            rules={[{ required: true, message: t('signUp.countryMissing') }]}
          >
            <CountrySelect source="iso" />
          </Form.Item>
          <Form.Item
            name="reason"
            label={t('signUp.reason')}
            extra={t('signUp.reasonHint')}
            rules={[{ required: true, whitespace: true, message: t('signUp.reasonMissing') }]}
          >
            <Input.TextArea rows={3} />
          </Form.Item>
        </AuthForm>
      )}
    </AuthPage>
  );
}
