import { sql } from 'kysely';
import { ROLE_NAMES } from '@amc-portal/shared-sdk/contract';
import type { PortalUser, UserQuery } from '@amc-portal/shared-sdk/contract';
import {
  assertCountry,
  codeNames,
  found,
  isNamed,
  listedCountry,
  now,
  readCountryNames,
  readPage,
  readRoleLabels,
  toBit,
} from '../../platform';
import type { Actor, Page, Queries } from '../../platform';
import type { Account } from '../auth/accounts';
import { judgeRoles } from '../roles/judgeRoles';

/** Null when several administrators can sign in. */
async function findLastAdministrator(db: Queries): Promise<number | null> {
  const [first, second] = await db
    .selectFrom('users')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .select('users.id')
    .where('roles.name', '=', ROLE_NAMES.administrator)
    .where('is_active', '=', 1)
    .where('hospital_id', 'is', null)
    .where('password_hash', 'is not', null)
    .limit(2)
    .execute();
  return first && !second ? first.id : null;
}

async function describeUsers(db: Queries, actor: Actor, rows: Account[]): Promise<PortalUser[]> {
  const roles = await judgeRoles(db, actor);
  const lastAdministrator = await findLastAdministrator(db);
  const hospitals = await db
    .selectFrom('sources')
    .select(['id', 'name'])
    .where('id', 'in', [0, ...rows.flatMap(({ hospital_id }) => hospital_id ?? [])])
    .execute();
  const apps = await db
    .selectFrom('authenticators')
    .select('user_id')
    .where('user_id', 'in', [0, ...rows.map(({ id }) => id)])
    .execute();
  const emailChanges = await db
    .selectFrom('email_changes')
    .select(['user_id', 'email'])
    .where('expires_at', '>', now())
    .execute();
  return rows.map(({ id, email, name, country, created_at, version, ...row }) => {
    const role = found(roles.find((candidate) => candidate.id === row.role_id));
    return {
      id,
      email,
      name,
      country,
      created_at,
      version,
      role: { id: role.id, name: role.name },
      pending_email: emailChanges.find(({ user_id }) => user_id === id)?.email ?? null,
      has_all_countries: !role.needsCountry && row.hospital_id === null,
      hospital: hospitals.find((one) => one.id === row.hospital_id) ?? null,
      is_active: row.is_active === 1,
      is_invited: row.password_hash === null,
      is_last_administrator: id === lastAdministrator,
      can_manage: role.isWithinOwn,
      enable_2fa: row.is_two_step === 1,
      has_authenticator: apps.some(({ user_id }) => user_id === id),
    };
  });
}

const STATE = sql`case when is_active = 0 then 'deleted' when password_hash is null then 'invited' else 'active' end`;

export async function listUsers(
  db: Queries,
  actor: Actor,
  query: UserQuery,
): Promise<Page<PortalUser>> {
  const country = listedCountry(actor, query.country);
  let users = db
    .selectFrom('users')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .leftJoin('countries', 'countries.iso3', 'users.country')
    .selectAll('users');
  if (country) users = users.where('users.country', '=', country);
  if (query.role) users = users.where('role_id', '=', query.role);
  if (query.is_active !== undefined) users = users.where('is_active', '=', toBit(query.is_active));

  const { count, results } = await readPage(users, query, {
    search: ['users.name', 'email', 'roles.name', 'countries.name', 'users.country'],
    named: {
      'users.country': await readCountryNames(db, actor.language),
      'roles.name': await readRoleLabels(db, actor.language),
    },
    alsoWhere: (search) => [isNamed(STATE, codeNames('user_state', actor.language), search)],
    orderings: {
      name: 'users.name',
      email: 'email',
      role: 'roles.name',
      country: 'users.country',
      created_at: 'users.created_at',
    },
    defaultOrdering: 'name',
    tieBreaker: 'users.id',
  });
  return { count, results: await describeUsers(db, actor, results) };
}

/** Refuses a user outside the actor's country. */
export async function readUser(db: Queries, actor: Actor, id: number): Promise<PortalUser> {
  const rows = await db.selectFrom('users').selectAll().where('id', '=', id).execute();
  const user = found((await describeUsers(db, actor, rows))[0]);
  assertCountry(actor, user.country);
  return user;
}
