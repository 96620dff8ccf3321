import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  emailAddress,
  idParams,
  listOf,
  listQuery,
  messageReply,
  personName,
  textBlock,
  timestamp,
} from './conventions';
import { portalUser, roleNameOrId } from './users';

export const accessRequest = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string(),
  country: z.string(),
  reason: z.string(),
  created_at: timestamp,
});
export type AccessRequest = z.output<typeof accessRequest>;

const signUp = z.object({
  name: personName,
  email: emailAddress,
  country: countryCode,
  reason: textBlock(2000).min(1),
});
export type SignUp = z.output<typeof signUp>;

export const accessRequestCalls = {
  'POST auth/user-sign-up/': {
    summary: 'Ask for an account. The reply is the same if an account or a request exists',
    body: signUp,
    reply: messageReply,
  },
  'GET auth/access-request-list/': {
    summary: "The pending requests of the caller's country, or of all countries",
    query: listQuery,
    reply: listOf(accessRequest),
  },
  'POST auth/access-request-approve/{id}/': {
    summary: 'Approve a request: add the user with this role, and mail an invitation',
    params: idParams,
    body: z.object({ role: roleNameOrId }),
    reply: changeOf(portalUser),
  },
  'POST auth/access-request-decline/{id}/': {
    summary: 'Decline a request, and tell the person by mail',
    params: idParams,
    body: z.object({ note: textBlock(2000).optional().describe('Goes into the mail') }),
    reply: messageReply,
  },
} satisfies CallTable;
