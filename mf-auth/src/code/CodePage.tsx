import type { InputRef } from 'antd';
import { useRef, type ReactElement } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { BackToSignIn } from '../flow/FlowLink';
import { PATHS } from '../flow/paths';
import { useFlow } from '../flow/useFlow';
import { AuthForm } from '../forms/AuthForm';
import { AuthPage } from '../forms/AuthPage';
import { useTexts } from '../texts';
import { useCodeCalls } from './api';
import { AppCodeStep } from './AppCodeStep';
import { CodeField } from './CodeField';
import { CodeSentDialog } from './CodeSentDialog';
import { ResendButton } from './ResendButton';

export function CodePage(): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const input = useRef<InputRef>(null);
  const { isJustSent } = (useLocation().state ?? {}) as { isJustSent?: boolean };
  const { flags, state } = useFlow();
  const { verify, resend } = useCodeCalls();
  const { email, is2FA, resendAt } = flags;

  if (flags.isOTPVerified) return <Navigate to={PATHS.resetPassword} state={state} replace />;
  if (!email) return <Navigate to={PATHS.signIn} state={state} replace />;
  if (is2FA === 'app') return <AppCodeStep email={email} onSubmit={verify} />;

  function forgetDialog(): void {
    void navigate(PATHS.code, { state, replace: true });
    input.current?.focus();
  }

  return (
    <AuthPage
      title={t('code.title')}
      intro={t(is2FA ? 'code.signInIntro' : 'code.resetIntro', { email })}
      links={<BackToSignIn />}
    >
      <AuthForm<{ otp: string }> submitLabel={t('code.submit')} onSubmit={({ otp }) => verify(otp)}>
        <CodeField ref={input} />
      </AuthForm>
      <ResendButton key={resendAt} allowedAt={Number(resendAt ?? 0)} onResend={resend} />
      {isJustSent && <CodeSentDialog email={email} onClosed={forgetDialog} />}
    </AuthPage>
  );
}
