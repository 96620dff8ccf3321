import { z } from 'zod';
import type { CallTable } from './call';
import { messageReply, textLine } from './conventions';

const token = z.string().max(200);

export const loginReply = z.object({
  token: z.object({ access: z.string(), refresh: z.string() }).nullable(),
  enable_2fa: z.boolean(),
  email: z.string(),
  message: z.string(),
});

export const profile = z.object({
  id: z.int(),
  email: z.string(),
  name: z.string(),
  country: z.string().nullable(),
  profile_pic: z.string().nullable(),
  role: z.object({
    name: z.string(),
    permissions: z.array(z.object({ codename: z.string() })).describe('With the implicit codes'),
  }),
});
export type Profile = z.output<typeof profile>;

export const authCalls = {
  'POST auth/user-login/': {
    summary: 'Sign in. Also sets the HttpOnly cookie refresh_token',
    body: z.object({ email: textLine(254).min(1), password: z.string().min(1).max(1024) }),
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
  'GET auth/userprofile-detail/': {
    summary: "The caller's profile and permissions",
    reply: z.object({ results: z.array(z.object({ user: profile })) }),
  },
} satisfies CallTable;
