import * as z from 'zod';
import type { CallTable } from './call';
import { messageReply, password, textLine } from './conventions';

const token = z.string().max(200);
const account = textLine(254).min(1).toLowerCase();
export const oneTimeCode = z.union([
  textLine(60).min(1),
  z.int().transform((code) => `${code}`.padStart(6, '0')),
]);

export const appCode = oneTimeCode
  .optional()
  .describe('From a user who has an authenticator app: its code, or a recovery code');

export const loginReply = z.object({
  token: z.object({ access: z.string(), refresh: z.string() }).nullable(),
  enable_2fa: z.boolean(),
  challenge: z.string().optional().describe('Set instead of `token` until the code is given'),
  second_step: z.enum(['mail', 'app']).optional().describe('With `challenge`: where the code is'),
  email: z.string(),
  message: z.string(),
});
export type LoginReply = z.output<typeof loginReply>;

const codeSent = messageReply.extend({
  resend_after: z.int().describe('Seconds until another code may be asked for'),
});

export const authCalls = {
  'POST auth/user-login/': {
    summary: 'Sign in, which also sets the HttpOnly cookie refresh_token; or ask for a second step',
    body: z.object({ email: account, password }),
    reply: loginReply,
  },
  'POST auth/user-login-2fa-verify-otp/': {
    summary: 'Finish a two-step sign-in with the mailed code, the app’s, or a recovery code',
    body: z.object({ challenge: token, otp: oneTimeCode }),
    reply: loginReply,
  },
  'POST auth/user-login-2fa-resend-otp/': {
    summary: 'Mail a new two-step code',
    body: z.object({ challenge: token }),
    reply: codeSent,
  },
  'POST auth/user-password-reset-send-otp/': {
    summary: 'Mail a code to reset a password. The reply is the same for an unknown address',
    body: z.object({ email: account }),
    reply: codeSent,
  },
  'POST auth/user-password-reset-verify-otp/': {
    summary: 'Trade the mailed code for a single-use proof',
    body: z.object({ email: account, otp: oneTimeCode }),
    reply: messageReply.extend({ proof: z.string() }),
  },
  'POST auth/user-invitation-check/': {
    summary: "Whose invitation a link's proof is, without using it up",
    body: z.object({ proof: token }),
    reply: z.object({ email: z.string(), name: z.string() }),
  },
  'POST auth/user-reset-password/': {
    summary:
      'Set a password with the proof of a reset or an invitation, and sign in or ask for the app’s code',
    body: z.object({ proof: token, password }),
    reply: loginReply,
  },
  'POST auth/token-refresh/': {
    summary: 'Get a new access token for the refresh token in the body, or in the cookie',
    body: z.object({ refresh: token.optional() }),
    reply: z.object({ access: z.string() }),
  },
  'POST auth/user-logout/': {
    summary: 'End the sign-in: both of its tokens stop working',
    body: z.object({ refresh_token: token.optional() }),
    reply: messageReply,
  },
} satisfies CallTable;
