import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  detailOf,
  id,
  idParams,
  listOf,
  listQuery,
  messageReply,
  textLine,
  version,
} from './conventions';
import { PERMISSIONS } from './permissions';

const codename = z.enum(PERMISSIONS);
const codenames = z.array(codename).max(1000);
const roleName = textLine(100).min(1);

export const role = z.object({
  id: z.int(),
  name: z.string(),
  version: z.int(),
  permissions: z.array(z.object({ codename })).describe('With those that it holds by its name'),
  requires_authenticator: z.boolean(),
  is_built_in: z.boolean().describe('A built-in role cannot be renamed or deleted'),
  user_count: z.int().describe('Its users in the countries that you reach, deleted ones too'),
});
export type Role = z.output<typeof role>;

export const assignableRole = z.object({
  id: z.int(),
  name: z.string(),
  has_all_countries: z.boolean(),
});
export type AssignableRole = z.output<typeof assignableRole>;

export const roleCalls = {
  'GET auth/permission-list/': {
    summary: 'Every permission code',
    reply: listOf(z.object({ codename })),
  },
  'GET auth/assignable-role-list/': {
    summary: 'The roles whose every permission you hold',
    reply: listOf(assignableRole),
  },
  'GET auth/admin-role-list/': {
    summary: 'The roles',
    query: listQuery,
    reply: listOf(role),
  },
  'GET auth/admin-role-detail/{id}/': {
    summary: 'One role',
    params: idParams,
    reply: detailOf(role),
  },
  'POST auth/admin-create-role/': {
    summary: 'Create a role. The body is an array that holds one',
    body: z.array(z.object({ name: roleName, permissions: codenames.default([]) })).length(1),
    reply: changeOf(role),
  },
  'PUT auth/admin-role-name-update/{id}/': {
    summary: 'Rename a role',
    params: idParams,
    body: z.object({ name: roleName, version }),
    reply: changeOf(role),
  },
  'PUT auth/admin-role-update/': {
    summary: "Replace a role's permissions",
    body: z.object({ id, permissions: codenames, version }),
    reply: changeOf(role),
  },
  'DELETE auth/admin-role-delete/{id}/': {
    summary: 'Delete a role that no user holds',
    params: idParams,
    reply: messageReply,
  },
} satisfies CallTable;
