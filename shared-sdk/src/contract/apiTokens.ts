import * as z from 'zod';
import { appCode } from './auth';
import type { CallTable } from './call';
import {
  changeOf,
  idParams,
  listOf,
  messageReply,
  password,
  textLine,
  timestamp,
  wholeNumber,
} from './conventions';
import { PERMISSIONS } from './permissions';

const permission = z.enum([...PERMISSIONS, 'own_hospital']);

export const apiToken = z.object({
  id: z.int(),
  name: z.string(),
  permissions: z.array(permission).describe('It acts with those that its owner still holds'),
  created_at: timestamp,
  expires_at: timestamp,
  is_expired: z.boolean(),
  last_used_at: timestamp.nullable().describe('Up to five minutes behind'),
  address: z.string().nullable().describe('Of the last use'),
});
export type ApiToken = z.output<typeof apiToken>;

const newApiToken = z.object({
  name: textLine(100).min(1),
  permissions: z.array(permission).min(1).max(200),
  days: wholeNumber(1, 365).default(90).describe('How long it works'),
  password,
  otp: appCode,
});
export type NewApiToken = z.output<typeof newApiToken>;

export const apiTokenCalls = {
  'GET auth/api-token-list/': {
    summary: "The caller's API tokens, newest first",
    reply: listOf(apiToken).extend({
      grantable: z.array(permission).describe('The codes that the caller may give a token'),
    }),
  },
  'POST auth/api-token-create/': {
    summary: 'Make an API token. Only this reply holds its secret',
    body: newApiToken,
    reply: changeOf(apiToken.extend({ secret: z.string() })),
  },
  'DELETE auth/api-token-revoke/{id}/': {
    summary: "Revoke one of the caller's API tokens",
    params: idParams,
    reply: messageReply,
  },
} satisfies CallTable;
