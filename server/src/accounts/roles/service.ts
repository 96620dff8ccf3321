import { PERMISSIONS, ROLE_NAMES } from '@amc-portal/shared-sdk/contract';
import type { Permission, Role } from '@amc-portal/shared-sdk/contract';
import {
  ApiError,
  assertFreeName,
  assertVersion,
  can,
  change,
  holdsAll,
  lock,
} from '../../platform';
import type { ActivityEntry, Actor, Database, Transaction, LoggedAction } from '../../platform';
import { readRole, readRoleNames, storePermissions } from './queries';

interface RoleEdit {
  id: number;
  version?: number;
}

function codesOf(role: Role): Permission[] {
  return role.permissions.map(({ codename }) => codename);
}

function entry(
  action: LoggedAction<'role'>,
  { name }: Role,
  before?: Role,
  after?: Role,
): ActivityEntry {
  const facts = (role?: Role): unknown => role && { name: role.name, permissions: codesOf(role) };
  return {
    kind: 'role',
    action,
    subject: name,
    country: null,
    before: facts(before),
    after: facts(after),
  };
}

function assertMayGrant(actor: Actor, codes: readonly Permission[]): void {
  const lacking = [...new Set(codes)].filter((code) => !can(actor, code));
  if (lacking.length > 0)
    throw new ApiError(403, 'role_grant_refused', { codes: lacking.join(', ') });
}

function assertNotBuiltIn({ name, is_built_in }: Role): void {
  if (is_built_in) throw new ApiError(409, 'role_built_in', { role: name });
}

async function openForChange(trx: Transaction, actor: Actor, edit: RoleEdit): Promise<Role> {
  await lock(trx, 'accounts');
  const role = await readRole(trx, actor, edit.id);
  if (!holdsAll(actor, codesOf(role))) {
    throw new ApiError(403, 'role_holds_more', { role: role.name });
  }
  assertVersion(role, edit.version);
  return role;
}

export function createRole(
  database: Database,
  actor: Actor,
  { name, permissions }: { name: string; permissions: Permission[] },
): Promise<Role> {
  return change(database, actor, async ({ trx, log }) => {
    await lock(trx, 'accounts');
    assertMayGrant(actor, permissions);
    assertFreeName(name, await readRoleNames(trx), 'role_name_taken');
    const { id } = await trx
      .insertInto('roles')
      .values({ name })
      .returning('id')
      .executeTakeFirstOrThrow();
    await storePermissions(trx, id, permissions);
    const role = await readRole(trx, actor, id);
    log(entry('create', role, undefined, role));
    return role;
  });
}

function updateRole(
  database: Database,
  actor: Actor,
  edit: RoleEdit,
  apply: (trx: Transaction, role: Role) => Promise<unknown>,
): Promise<Role> {
  return change(database, actor, async ({ trx, log }) => {
    const before = await openForChange(trx, actor, edit);
    await apply(trx, before);
    await trx
      .updateTable('roles')
      .set({ version: before.version + 1 })
      .where('id', '=', edit.id)
      .execute();
    const after = await readRole(trx, actor, edit.id);
    log(entry('update', after, before, after));
    return after;
  });
}

export function renameRole(
  database: Database,
  actor: Actor,
  edit: RoleEdit & { name: string },
): Promise<Role> {
  return updateRole(database, actor, edit, async (trx, role) => {
    assertNotBuiltIn(role);
    const others = (await readRoleNames(trx)).filter(({ id }) => id !== role.id);
    assertFreeName(edit.name, others, 'role_name_taken');
    await trx.updateTable('roles').set({ name: edit.name }).where('id', '=', role.id).execute();
  });
}

/** Users of no country would reach nothing once their role is bound to one. */
async function assertNobodyStranded(trx: Transaction, { id, name }: Role): Promise<void> {
  const stranded = await trx
    .selectFrom('users')
    .select('email')
    .where('role_id', '=', id)
    .where('country', 'is', null)
    .where('is_active', '=', 1)
    .orderBy('email')
    .execute();
  if (stranded.length === 0) return;
  const users = stranded.map(({ email }) => email).join(', ');
  throw new ApiError(409, 'role_strands_users', { role: name, users });
}

export function setPermissions(
  database: Database,
  actor: Actor,
  edit: RoleEdit & { permissions: Permission[] },
): Promise<Role> {
  return updateRole(database, actor, edit, async (trx, role) => {
    assertMayGrant(actor, edit.permissions);
    await storePermissions(trx, role.id, edit.permissions);
    if (role.name !== ROLE_NAMES.administrator) {
      const losesCountries =
        codesOf(role).includes('all_countries') && !edit.permissions.includes('all_countries');
      if (losesCountries) await assertNobodyStranded(trx, role);
      return;
    }
    // Nobody grants a code that they lack, so one that administrators lose is lost for good.
    const { permissions } = await readRole(trx, actor, role.id);
    if (permissions.length < PERMISSIONS.length)
      throw new ApiError(409, 'role_administrator_keeps_all');
  });
}

export function deleteRole(database: Database, actor: Actor, id: number): Promise<void> {
  return change(database, actor, async ({ trx, log }) => {
    const role = await openForChange(trx, actor, { id });
    assertNotBuiltIn(role);
    if (role.user_count > 0)
      throw new ApiError(409, 'role_in_use', { role: role.name, count: role.user_count });
    await trx.deleteFrom('roles').where('id', '=', id).execute();
    log(entry('delete', role, role));
  });
}
