import { useApiMutation } from '@amc-portal/shared-sdk';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { AuthForm } from '../forms/AuthForm';
import { AuthPage } from '../forms/AuthPage';
import { PasswordField } from '../forms/fields';
import { useTexts } from '../texts';

export function ConfirmEmailPage(): ReactElement {
  const t = useTexts();
  const proof = useLocation().hash.slice(1);
  const { data, mutateAsync } = useApiMutation('POST auth/user-email-confirm/', { isSilent: true });
  const links = <Link to="/">{t('invitation.toPortal')}</Link>;

  if (data) return <AuthPage title={t('confirmEmail.done')} intro={data.message} links={links} />;
  return (
    <AuthPage title={t('confirmEmail.title')} intro={t('confirmEmail.intro')} links={links}>
      <AuthForm<{ password: string }>
        submitLabel={t('confirmEmail.submit')}
        onSubmit={({ password }) => mutateAsync({ body: { proof, password } })}
      >
        <PasswordField autoFocus />
      </AuthForm>
    </AuthPage>
  );
}
