import { ApiFailure, useApiMutation } from '@amc-portal/shared-sdk';
import { useState, type ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { AppCodeField } from '../code/AppCodeField';
import { AuthForm } from '../forms/AuthForm';
import { AuthPage } from '../forms/AuthPage';
import { PasswordField } from '../forms/fields';
import { useTexts } from '../texts';

export function ConfirmEmailPage(): ReactElement {
  const t = useTexts();
  const proof = useLocation().hash.slice(1);
  const { data, mutateAsync } = useApiMutation('POST auth/user-email-confirm/', { isSilent: true });
  const [hasApp, setHasApp] = useState(false);
  const links = <Link to="/">{t('invitation.toPortal')}</Link>;

  // Nobody need be signed in here, so only the reply tells that the account has an app.
  function askForCode(error: unknown): void {
    if (!(error instanceof ApiFailure) || error.code !== 'app_code_needed') throw error;
    setHasApp(true);
  }

  if (data) return <AuthPage title={t('confirmEmail.done')} intro={data.message} links={links} />;
  return (
    <AuthPage title={t('confirmEmail.title')} intro={t('confirmEmail.intro')} links={links}>
      <AuthForm<{ password: string; otp?: string }>
        submitLabel={t('confirmEmail.submit')}
        onSubmit={(given) => mutateAsync({ body: { proof, ...given } }).catch(askForCode)}
      >
        <PasswordField autoFocus />
        {hasApp && <AppCodeField autoFocus />}
      </AuthForm>
    </AuthPage>
  );
}
