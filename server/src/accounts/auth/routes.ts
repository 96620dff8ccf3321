import type { LoginReply } from '@amc-portal/shared-sdk/contract';
import type { FastifyReply } from 'fastify';
import { ApiError, EVEN_WITHOUT_APP, PUBLIC } from '../../platform';
import type { AddRoute } from '../../platform';
import type { SignInStep } from './admit';
import { RESEND_WAIT_SECONDS } from './allowances';
import type { PasswordServices } from './passwordPolicy';
import { deviceOf } from './device';
import { ownerOfProof } from './passwordProofs';
import { resetPassword, sendResetCode, tradeCodeForProof } from './passwordReset';
import {
  clearRefreshCookie,
  hasSignedOut,
  readRefreshCookie,
  setRefreshCookie,
} from './refreshCookie';
import { renewAccess } from './sessions';
import { finishTwoStep, resendTwoStep, signIn } from './signIn';
import { finishSignOut, signOut } from './signOut';
import { visitorOf } from './visitor';

function loginReply(reply: FastifyReply, step: SignInStep, message: string): LoginReply {
  const { account, token, challenge, secondStep } = step;
  if (token) setRefreshCookie(reply, token.refresh);
  const enable_2fa = account.is_two_step === 1 || secondStep === 'app';
  return { token, challenge, second_step: secondStep, enable_2fa, email: account.email, message };
}

export function authRoutes(route: AddRoute, { database, passwords }: PasswordServices): void {
  route('POST auth/user-login/', PUBLIC, async ({ body, request, reply, t }) => {
    const step = await signIn(database, body, visitorOf({ request, t }));
    const asked = step.secondStep === 'app' ? 'app_code_asked' : 'code_sent';
    return loginReply(reply, step, t(step.token ? 'signed_in' : asked));
  });

  route('POST auth/user-login-2fa-verify-otp/', PUBLIC, async ({ body, request, reply, t }) =>
    loginReply(
      reply,
      await finishTwoStep(database, body, visitorOf({ request, t })),
      t('signed_in'),
    ),
  );

  route('POST auth/user-login-2fa-resend-otp/', PUBLIC, async ({ body, request, t }) => {
    await resendTwoStep(database, body.challenge, visitorOf({ request, t }));
    return { message: t('code_sent'), resend_after: RESEND_WAIT_SECONDS };
  });

  route('POST auth/user-password-reset-send-otp/', PUBLIC, async ({ body, request, t }) => {
    await sendResetCode(database, body.email, visitorOf({ request, t }));
    return { message: t('reset_code_sent'), resend_after: RESEND_WAIT_SECONDS };
  });

  route('POST auth/user-password-reset-verify-otp/', PUBLIC, async ({ body, request, t }) => ({
    proof: await tradeCodeForProof(database, body, visitorOf({ request, t })),
    message: t('code_accepted'),
  }));

  route('POST auth/user-invitation-check/', PUBLIC, async ({ body }) => {
    const { email, name } = await ownerOfProof(database.read, body.proof);
    return { email, name };
  });

  route('POST auth/user-reset-password/', PUBLIC, async ({ body, request, reply, t }) =>
    loginReply(
      reply,
      await resetPassword({ database, passwords }, body, visitorOf({ request, t })),
      t('password_set'),
    ),
  );

  route('POST auth/token-refresh/', PUBLIC, async ({ body, request, reply }) => {
    const cookie = readRefreshCookie(request);
    if (hasSignedOut(request)) {
      await finishSignOut(database, cookie);
      throw new ApiError(401, 'session_expired');
    }
    const refresh = body.refresh ?? cookie;
    const access = await renewAccess(database, refresh, deviceOf(request));
    if (cookie && cookie === refresh) setRefreshCookie(reply, cookie);
    return { access };
  });

  route('POST auth/user-logout/', EVEN_WITHOUT_APP, async ({ body, actor, request, reply, t }) => {
    await signOut(database, actor, body.refresh_token ?? readRefreshCookie(request));
    clearRefreshCookie(reply);
    return { message: t('signed_out') };
  });
}
