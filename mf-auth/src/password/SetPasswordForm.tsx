import { signIn, toast, useApiMutation } from '@amc-portal/shared-sdk';
import type { ReactElement } from 'react';
import { FlowLink } from '../flow/FlowLink';
import { PATHS } from '../flow/paths';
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
  const reset = useApiMutation('POST auth/user-reset-password/', { isSilent: true });

  async function submit({ password }: { password: string }): Promise<void> {
    const { token, message } = await reset.mutateAsync({ body: { proof, password } });
    toast.success(message);
    if (token) signIn(token);
    onSignedIn?.();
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
