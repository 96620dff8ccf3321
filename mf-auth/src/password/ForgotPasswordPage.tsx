import { useApiMutation } from '@amc-portal/shared-sdk';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { BackToSignIn, FlowLink } from '../flow/FlowLink';
import { PATHS } from '../flow/paths';
import { resendTime, useFlow } from '../flow/useFlow';
import { AuthForm } from '../forms/AuthForm';
import { AuthPage } from '../forms/AuthPage';
import { EmailField } from '../forms/fields';
import { useTexts } from '../texts';

export function ForgotPasswordPage(): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const { setFlags, state } = useFlow();
  const sendCode = useApiMutation('POST auth/user-password-reset-send-otp/', { isSilent: true });

  async function submit(values: { email: string }): Promise<void> {
    const email = values.email.trim();
    const { resend_after } = await sendCode.mutateAsync({ body: { email } });
    setFlags({ email, resendAt: resendTime(resend_after) });
    await navigate(PATHS.code, { state: { ...state, isJustSent: true } });
  }

  // Whoever must wait for another code may still hold the last one.
  const waitingEmail = sendCode.error?.status === 429 && sendCode.variables?.body.email;
  const links = (
    <>
      <BackToSignIn />
      {waitingEmail && (
        <FlowLink to={PATHS.code} onClick={() => setFlags({ email: waitingEmail })}>
          {t('forgot.hasCode')}
        </FlowLink>
      )}
    </>
  );

  return (
    <AuthPage title={t('forgot.title')} intro={t('forgot.intro')} links={links}>
      <AuthForm submitLabel={t('forgot.submit')} onSubmit={submit}>
        <EmailField autoFocus />
      </AuthForm>
    </AuthPage>
  );
}
