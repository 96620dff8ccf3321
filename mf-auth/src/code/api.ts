import { api, ApiFailure, signIn, toast } from '@amc-portal/shared-sdk';
import { resendTime, useFlow } from '../flow/useFlow';

interface CodeCalls {
  verify: (otp: string) => Promise<void>;
  resend: () => Promise<void>;
}

/** The calls for the code that the user waits for: that of a sign-in, or of a reset. */
export function useCodeCalls(): CodeCalls {
  const { flags, setFlags } = useFlow();
  const { is2FA, email = '', challenge = '' } = flags;

  async function verifySignIn(otp: string): Promise<void> {
    const body = { challenge, otp };
    const { token } = await api('POST auth/user-login-2fa-verify-otp/', { body });
    if (token) signIn(token);
  }

  async function verifyReset(otp: string): Promise<void> {
    const body = { email, otp };
    const { proof } = await api('POST auth/user-password-reset-verify-otp/', { body });
    setFlags({ email, isOTPVerified: 'true', resetProof: proof });
  }

  async function resend(): Promise<void> {
    const { message, resend_after } = await (is2FA
      ? api('POST auth/user-login-2fa-resend-otp/', { body: { challenge } })
      : api('POST auth/user-password-reset-send-otp/', { body: { email } }));
    setFlags({ ...flags, resendAt: resendTime(resend_after) });
    toast.success(message);
  }

  // Without the flags, the page leads back to the password.
  function leaveIfExpired(error: unknown): void {
    if (!(error instanceof ApiFailure) || error.code !== 'challenge_expired') throw error;
    toast.error(error.message);
    setFlags({});
  }

  return {
    verify: (otp) => (is2FA ? verifySignIn(otp).catch(leaveIfExpired) : verifyReset(otp)),
    resend: () => resend().catch(leaveIfExpired),
  };
}
