import * as z from 'zod';
import type { CallTable } from './call';
import { idParams, listOf, messageReply, password, timestamp } from './conventions';

export const userSession = z.object({
  id: z.int(),
  is_current: z.boolean(),
  browser: z.string().nullable().describe('As the client names itself'),
  system: z.string().nullable(),
  address: z.string().nullable().describe('Of the last use. For IPv6, its /64'),
  created_at: timestamp,
  last_used_at: timestamp.describe('Up to five minutes behind'),
});
export type UserSession = z.output<typeof userSession>;

export const sessionCalls = {
  'GET auth/session-list/': {
    summary: 'Where the caller is signed in: here first, then by last use',
    reply: listOf(userSession),
  },
  'POST auth/session-end/{id}/': {
    summary: "End one of the caller's sessions",
    params: idParams,
    body: z.object({ password }),
    reply: messageReply,
  },
  'POST auth/session-end-others/': {
    summary: "End all the caller's sessions but this one",
    body: z.object({ password }),
    reply: messageReply,
  },
  'POST auth/user-sign-out/{id}/': {
    summary: "End all of a user's sessions, and revoke their API tokens",
    params: idParams,
    reply: messageReply,
  },
} satisfies CallTable;
