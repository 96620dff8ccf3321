import type { LoginReply } from '@amc-portal/shared-sdk/contract';
import type { FastifyReply } from 'fastify';
import { EVEN_WITHOUT_APP, PUBLIC } from '../../platform';
import type { AddRoute } from '../../platform';
import type { SignInStep } from './admit';
import { RESEND_WAIT_SECONDS } from './allowances';
import type { PasswordServices } from './passwordPolicy';
import { ownerOfProof } from './passwordProofs';
import { resetPassword, sendResetCode, tradeCodeForProof } from './passwordReset';
import { clearRefreshCookie, readRefreshCookie, setRefreshCookie } from './refreshCookie';
import { renewAccess } from './sessions';
import { finishTwoStep, resendTwoStep, signIn, signOut } from './signIn';

function loginReply(reply: FastifyReply, step: SignInStep, message: string): LoginReply {
  const { account, token, challenge, secondStep } = step;
  if (token) setRefreshCookie(reply, token.refresh);
  const enable_2fa = account.is_two_step === 1 || secondStep === 'app';
  return { token, challenge, second_step: secondStep, enable_2fa, email: account.email, message };
}

export function authRoutes(route: AddRoute, { database, passwords }: PasswordServices): void {
  route('POST auth/user-login/', PUBLIC, async ({ body, address, reply, t }) => {
    const step = await signIn(database, body, { address, t });
    const asked = step.secondStep === 'app' ? 'app_code_asked' : 'code_sent';
    return loginReply(reply, step, t(step.token ? 'signed_in' : asked));
  });

  route('POST auth/user-login-2fa-verify-otp/', PUBLIC, async ({ body, address, reply, t }) =>
    loginReply(reply, await finishTwoStep(database, body, { address, t }), t('signed_in')),
  );

  route('POST auth/user-login-2fa-resend-otp/', PUBLIC, async ({ body, address, t }) => {
    await resendTwoStep(database, body.challenge, { address, t });
    return { message: t('code_sent'), resend_after: RESEND_WAIT_SECONDS };
  });

  route('POST auth/user-password-reset-send-otp/', PUBLIC, async ({ body, address, t }) => {
    await sendResetCode(database, body.email, { address, t });
    return { message: t('reset_code_sent'), resend_after: RESEND_WAIT_SECONDS };
  });

  route('POST auth/user-password-reset-verify-otp/', PUBLIC, async ({ body, address, t }) => ({
    proof: await tradeCodeForProof(database, body, { address, t }),
    message: t('code_accepted'),
  }));

  route('POST auth/user-invitation-check/', PUBLIC, async ({ body }) => {
    const { email, name } = await ownerOfProof(database.read, body.proof);
    return { email, name };
  });

  route('POST auth/user-reset-password/', PUBLIC, async ({ body, address, reply, t }) =>
    loginReply(
      reply,
      await resetPassword({ database, passwords }, body, { address, t }),
      t('password_set'),
    ),
  );

  route('POST auth/token-refresh/', PUBLIC, async ({ body, request }) => ({
    access: await renewAccess(database, body.refresh ?? readRefreshCookie(request)),
  }));

  route('POST auth/user-logout/', EVEN_WITHOUT_APP, async ({ body, actor, request, reply, t }) => {
    await signOut(database, actor, body.refresh_token ?? readRefreshCookie(request));
    clearRefreshCookie(reply);
    return { message: t('signed_out') };
  });
}
