import * as z from 'zod';
import { appCode } from './auth';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  detailOf,
  emailAddress,
  flag,
  id,
  idParams,
  listOf,
  listQuery,
  messageReply,
  password,
  personName,
  textLine,
  timestamp,
  version,
} from './conventions';

const hospital = z.object({ id: z.int(), name: z.string() });

export const portalUser = z.object({
  id: z.int(),
  email: z.string(),
  name: z.string(),
  role: z.object({ id: z.int(), name: z.string() }),
  country: z.string().nullable(),
  pending_email: z.string().nullable().describe('A new address that is not confirmed yet'),
  has_all_countries: z.boolean().describe('Without this and a country, the user reaches nothing'),
  hospital: hospital.nullable().describe('The one hospital to which the user is limited'),
  is_active: z.boolean().describe('False once deleted'),
  is_invited: z.boolean().describe('The user has not set a password yet'),
  is_last_administrator: z.boolean().describe('Cannot be deleted or given another role'),
  can_manage: z.boolean().describe('The caller holds every permission that this user holds'),
  enable_2fa: z.boolean(),
  has_authenticator: z.boolean(),
  created_at: timestamp,
  version: z.int(),
});
export type PortalUser = z.output<typeof portalUser>;

export const roleNameOrId = z.union([textLine(200).min(1), z.int()]).describe('A name or an id');

const newUser = z.object({
  email: emailAddress,
  name: personName,
  role: roleNameOrId,
  country: countryCode.nullish().describe('Only a role with all_countries can do without one'),
  hospital: id
    .nullish()
    .describe('The id of a source of kind hospital. The user then reaches nothing but its data'),
  password: password.optional().describe('It expires unless the user signs in within 7 days'),
});
export type NewUser = z.output<typeof newUser>;

const userEdit = newUser.partial().extend({ version });
export type UserEdit = z.output<typeof userEdit>;

const userQuery = listQuery.extend({
  is_active: flag.optional().describe('Without it, deleted users are listed too'),
  role: id.optional(),
  country: countryCode.optional(),
});
export type UserQuery = z.output<typeof userQuery>;

const userChange = { params: idParams, reply: changeOf(portalUser) };

export const userCalls = {
  'GET auth/user-list/': {
    summary: "The users of the caller's country, or of all countries",
    query: userQuery,
    reply: listOf(portalUser),
  },
  'GET auth/user-detail/{id}/': {
    summary: 'One user',
    params: idParams,
    reply: detailOf(portalUser),
  },
  'GET auth/hospital-list/': {
    summary: 'The hospitals to which a user of a country can be limited',
    query: z.object({ country: countryCode }),
    reply: listOf(hospital),
  },
  'POST auth/user-create/': {
    summary: 'Add a user. Without a password, an invitation is mailed',
    body: newUser,
    reply: changeOf(portalUser),
  },
  'PUT auth/user-update/{id}/': {
    summary:
      'Change the fields that are sent. A new password signs the user out. A new address waits until it is confirmed',
    body: userEdit,
    ...userChange,
  },
  'POST auth/user-email-confirm/': {
    summary:
      "Confirm a new address with its link's proof and the password, which signs the user out",
    body: z.object({ proof: z.string().max(200), password, otp: appCode }),
    reply: messageReply,
  },
  'DELETE auth/user-delete/{id}/': {
    summary: 'Delete a user, who is signed out at once and can be restored',
    ...userChange,
  },
  'PUT auth/user-restore/{id}/': { summary: 'Restore a deleted user', ...userChange },
  'POST auth/user-invite/{id}/': {
    summary: 'Mail a new invitation, which ends the last one',
    ...userChange,
  },
} satisfies CallTable;
