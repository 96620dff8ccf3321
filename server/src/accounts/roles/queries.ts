import { PERMISSIONS, ROLE_NAMES } from '@amc-portal/shared-sdk/contract';
import type { AssignableRole, ListQuery, Permission, Role } from '@amc-portal/shared-sdk/contract';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import { can, found, readPage, readRoleLabels } from '../../platform';
import type { Actor, Page, Queries, Schema, Transaction } from '../../platform';
import { judgeRoles } from './judgeRoles';
import { readPermissions } from './readPermissions';

type RoleRow = Selectable<Schema['roles']> & { user_count: number | null };

function selectRoles(db: Queries, actor: Actor): SelectQueryBuilder<Schema, 'roles', RoleRow> {
  return db
    .selectFrom('roles')
    .selectAll()
    .select((outer) =>
      outer
        .selectFrom('users')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('role_id', '=', 'roles.id')
        .$if(!can(actor, 'all_countries'), (users) => users.where('country', '=', actor.country))
        .as('user_count'),
    );
}

async function toRole(db: Queries, row: RoleRow): Promise<Role> {
  const held = await readPermissions(db, row);
  return {
    ...row,
    user_count: row.user_count ?? 0,
    requires_authenticator: row.requires_authenticator === 1,
    is_built_in: Object.values<string>(ROLE_NAMES).includes(row.name),
    permissions: PERMISSIONS.filter((code) => held.has(code)).map((codename) => ({ codename })),
  };
}

export async function listRoles(db: Queries, actor: Actor, query: ListQuery): Promise<Page<Role>> {
  const { count, results } = await readPage(selectRoles(db, actor), query, {
    search: ['name'],
    named: { name: await readRoleLabels(db, actor.language) },
    orderings: { name: 'name', user_count: 'user_count' },
    defaultOrdering: 'name',
    tieBreaker: 'id',
  });
  return { count, results: await Promise.all(results.map((row) => toRole(db, row))) };
}

export async function readRole(db: Queries, actor: Actor, id: number): Promise<Role> {
  return toRole(db, found(await selectRoles(db, actor).where('id', '=', id).executeTakeFirst()));
}

export function readRoleNames(db: Queries): Promise<{ id: number; name: string }[]> {
  return db.selectFrom('roles').select(['id', 'name']).orderBy('name').execute();
}

export async function listAssignableRoles(
  db: Queries,
  actor: Actor,
): Promise<Page<AssignableRole>> {
  const results = (await judgeRoles(db, actor))
    .filter(({ isWithinOwn }) => isWithinOwn)
    .map(({ id, name, needsCountry }) => ({ id, name, has_all_countries: !needsCountry }));
  return { count: results.length, results };
}

export async function storePermissions(
  trx: Transaction,
  roleId: number,
  codes: readonly Permission[],
): Promise<void> {
  await trx.deleteFrom('role_permissions').where('role_id', '=', roleId).execute();
  const rows = [...new Set(codes)].map((code) => ({ role_id: roleId, code }));
  if (rows.length > 0) await trx.insertInto('role_permissions').values(rows).execute();
}
