import { signIn, useApiMutation } from '@amc-portal/shared-sdk';
import type { Sent } from '@amc-portal/shared-sdk/contract';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { FlowLink } from '../flow/FlowLink';
import { PATHS } from '../flow/paths';
import { secondStepFlags, useFlow } from '../flow/useFlow';
import { AuthForm } from '../forms/AuthForm';
import { AuthPage } from '../forms/AuthPage';
import { EmailField, PasswordField } from '../forms/fields';
import { useTexts } from '../texts';

export function SignInPage(): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const { setFlags, state } = useFlow();
  const login = useApiMutation('POST auth/user-login/', { isSilent: true });

  async function submit(body: Sent<'POST auth/user-login/', 'body'>): Promise<void> {
    const reply = await login.mutateAsync({ body });
    if (reply.token) return signIn(reply.token);
    setFlags(secondStepFlags(reply));
    await navigate(PATHS.code, { state });
  }

  const links = (
    <>
      <FlowLink to={PATHS.forgotPassword}>{t('signIn.forgot')}</FlowLink>
      <FlowLink to={PATHS.signUp}>{t('signIn.signUp')}</FlowLink>
    </>
  );

  return (
    <AuthPage title={t('signIn.title')} intro={t('signIn.intro')} links={links}>
      <AuthForm submitLabel={t('signIn.submit')} onSubmit={submit}>
        <EmailField autoFocus />
        <PasswordField />
      </AuthForm>
    </AuthPage>
  );
}
