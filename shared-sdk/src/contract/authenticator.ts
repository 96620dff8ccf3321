import * as z from 'zod';
import { appCode, oneTimeCode } from './auth';
import type { CallTable } from './call';
import { idParams, messageReply, password } from './conventions';

const authenticatorStatus = z.object({
  state: z
    .enum(['off', 'on', 'unreadable'])
    .describe('Unreadable: its key was stored under another server secret, so its codes fail'),
  is_required: z.boolean().describe("The caller's role requires an app"),
  recovery_codes_left: z.int(),
});
export type AuthenticatorStatus = z.output<typeof authenticatorStatus>;

const authenticatorKey = z.object({
  key: z.string().describe('In base 32, to type into the app'),
  uri: z.string().describe('The otpauth address, to show as a QR code'),
});
export type AuthenticatorKey = z.output<typeof authenticatorKey>;

const recoveryCodes = messageReply.extend({
  recovery_codes: z.array(z.string()).describe('Given only now. Each works once'),
});

export const authenticatorCalls = {
  'GET auth/authenticator/': {
    summary: "The state of the caller's authenticator app",
    reply: authenticatorStatus,
  },
  'POST auth/authenticator-begin/': {
    summary: 'Get the key for a new app. An earlier app works until the new one is confirmed',
    body: z.object({ password, otp: appCode }),
    reply: authenticatorKey,
  },
  'POST auth/authenticator-confirm/': {
    summary: "Turn the new app on with one of its codes, which ends the caller's other sign-ins",
    body: z.object({ otp: oneTimeCode }),
    reply: recoveryCodes,
  },
  'POST auth/authenticator-recovery-codes/': {
    summary: 'Make new recovery codes, which ends the earlier ones',
    body: z.object({ password, otp: appCode }),
    reply: recoveryCodes,
  },
  'POST auth/authenticator-remove/': {
    summary: "Remove the caller's app, unless their role requires one",
    body: z.object({ password, otp: appCode }),
    reply: messageReply,
  },
  'POST auth/user-authenticator-reset/{id}/': {
    summary: "Remove another user's app and recovery codes, and sign that user out",
    params: idParams,
    reply: messageReply,
  },
  'PUT auth/admin-role-authenticator/{id}/': {
    summary: "Require an app of a role's users, or stop requiring it",
    params: idParams,
    body: z.object({ is_required: z.boolean() }),
    reply: messageReply,
  },
} satisfies CallTable;
