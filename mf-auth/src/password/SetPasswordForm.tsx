import { signIn, signOut, toast, useApiMutation, useSessionStore } from '@amc-portal/shared-sdk';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { FlowLink } from '../flow/FlowLink';
import { PATHS } from '../flow/paths';
import { secondStepFlags, useFlow } from '../flow/useFlow';
import { AuthForm } from '../forms/AuthForm';
import { useTexts } from '../texts';
import { NewPasswordFields } from './NewPasswordFields';

interface SetPasswordFormProps {
  /** From a verified code or an invitation's link. */
  proof: string;
  email?: string;
  onSignedIn?: () => void;
}

export function SetPasswordForm({ proof, email, onSignedIn }: SetPasswordFormProps): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const { setFlags, state } = useFlow();
  const reset = useApiMutation('POST auth/user-reset-password/', { isSilent: true });

  async function submit({ password }: { password: string }): Promise<void> {
    const reply = await reset.mutateAsync({ body: { proof, password } });
    toast.success(reply.message);
    if (reply.token) {
      signIn(reply.token);
      return onSignedIn?.();
    }
    // An invitation may be opened where someone else is signed in.
    if (useSessionStore.getState().hasToken) await signOut();
    setFlags(secondStepFlags(reply));
    await navigate(PATHS.code, { state, replace: true });
  }

  return (
    <>
      <AuthForm submitLabel={t('reset.submit')} onSubmit={submit}>
        <NewPasswordFields name="password" email={email} autoFocus />
      </AuthForm>
      {reset.error?.code === 'proof_expired' && (
        <FlowLink to={PATHS.forgotPassword}>{t('reset.newCode')}</FlowLink>
      )}
    </>
  );
}
