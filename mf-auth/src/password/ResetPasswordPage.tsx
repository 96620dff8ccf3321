import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { BackToSignIn } from '../flow/FlowLink';
import { PATHS } from '../flow/paths';
import { useFlow } from '../flow/useFlow';
import { AuthPage } from '../forms/AuthPage';
import { useTexts } from '../texts';
import { SetPasswordForm } from './SetPasswordForm';

export function ResetPasswordPage(): ReactElement {
  const t = useTexts();
  const { flags, state } = useFlow();
  if (flags.is2FA) return <Navigate to={PATHS.code} state={state} replace />;
  if (!flags.isOTPVerified) return <Navigate to={PATHS.signIn} state={state} replace />;

  return (
    <AuthPage title={t('reset.title')} intro={t('reset.intro')} links={<BackToSignIn />}>
      <SetPasswordForm proof={flags.resetProof ?? ''} email={flags.email} />
    </AuthPage>
  );
}
