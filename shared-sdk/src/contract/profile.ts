import * as z from 'zod';
import { appCode } from './auth';
import type { CallTable } from './call';
import { changeOf, messageReply, password, personName } from './conventions';
import { LANGUAGE_CODES } from './languages';

const language = z.enum(LANGUAGE_CODES);

export const profile = z.object({
  id: z.int(),
  email: z.string(),
  name: z.string(),
  country: z.string().nullable(),
  profile_pic: z.string().nullable().describe('The address of an image'),
  enable_2fa: z.boolean().describe('A code is mailed at sign-in, unless the user has an app'),
  has_initial_password: z
    .boolean()
    .describe('The server printed it or a manager set it, so the user should choose their own'),
  must_set_up_authenticator: z.boolean().describe('Until then, other calls are refused'),
  language: language.nullable(),
  role: z.object({
    name: z.string(),
    permissions: z.array(z.object({ codename: z.string() })).describe('With the implicit codes'),
  }),
});
export type Profile = z.output<typeof profile>;

export const profileCalls = {
  'GET auth/userprofile-detail/': {
    summary: "The caller's profile and permissions",
    reply: z.object({ results: z.array(z.object({ user: profile })) }),
  },
  'PUT auth/userprofile-update/': {
    summary: "Change the caller's name or language",
    body: z.object({
      name: personName.optional(),
      language: language.optional(),
      before: z
        .object({ name: personName })
        .optional()
        .describe('The name that was edited. If another is stored, the reply is 409'),
    }),
    reply: changeOf(profile),
  },
  'POST auth/userprofile-picture/': {
    summary: "Set the caller's picture: PNG, JPEG or WebP",
    form: z.object({ profile_pic: z.file() }),
    reply: changeOf(profile),
  },
  'DELETE auth/userprofile-picture/': {
    summary: "Remove the caller's picture",
    reply: changeOf(profile),
  },
  'GET auth/userprofile-picture/{key}/': {
    summary: 'A picture, by the random key in its address, since an image element sends no token',
    params: z.object({ key: z.string().regex(/^[\w-]{1,100}$/) }),
    reply: 'file',
  },
  'POST auth/user-password-change/': {
    summary: "Change the caller's password, which ends all their sign-ins",
    body: z.object({ old_password: password, new_password: password, otp: appCode }),
    reply: messageReply,
  },
  'POST auth/user-change-2fa-status/': {
    summary: 'Turn two-step sign-in on or off',
    body: z.object({
      password,
      otp: appCode,
      enable_2fa: z.boolean().optional().describe('Without it, the opposite of the present state'),
    }),
    reply: changeOf(profile),
  },
} satisfies CallTable;
