import type { NewUser, PortalUser } from '@amc-portal/shared-sdk/contract';
import { ApiError, assertCountry, reaches } from '../../platform';
import type { Actor, Change, Queries } from '../../platform';
import { judgeRoles } from '../roles/judgeRoles';
import type { JudgedRole } from '../roles/judgeRoles';
import type { Manager } from './changeAccounts';
import { closeRequest } from './closeRequest';
import { readUser } from './queries';

export async function readManagedUser(db: Queries, actor: Actor, id: number): Promise<PortalUser> {
  const user = await readUser(db, actor, id);
  if (!user.can_manage) throw new ApiError(403, 'user_beyond_own', { name: user.name });
  return user;
}

export function assertNotLastAdministrator(user: PortalUser, field?: string): void {
  if (user.is_last_administrator) {
    throw new ApiError(409, 'user_last_administrator', { name: user.name }, { field });
  }
}

/** Text is a name before it is an id, since a role may be called "2". */
function pickRole(roles: JudgedRole[], wanted: NewUser['role']): JudgedRole {
  const wantedName = typeof wanted === 'string' ? wanted.toLowerCase() : null;
  const role =
    roles.find(({ name }) => name.toLowerCase() === wantedName) ??
    roles.find(({ id }) => String(id) === String(wanted));
  if (!role) throw new ApiError(422, 'user_role_unknown', { role: wanted }, { field: 'role' });
  return role;
}

/** Checks that the actor may give this role in this country, and adds the country if it is new. */
export async function grantRole(
  work: Change,
  { actor, countries }: Manager,
  wanted: NewUser['role'],
  country: string | null,
): Promise<JudgedRole> {
  assertCountry(actor, country);
  const role = pickRole(await judgeRoles(work.trx, actor), wanted);
  const params = { role: role.name };
  if (!role.isWithinOwn) throw new ApiError(403, 'user_role_beyond_own', params, { field: 'role' });
  if (country) await countries.ensure(work, actor, country);
  else if (role.needsCountry) {
    throw new ApiError(422, 'user_needs_country', params, { field: 'country' });
  }
  return role;
}

export async function assertEmailFree(
  db: Queries,
  actor: Actor | null,
  email: string,
): Promise<void> {
  const owner = await db
    .selectFrom('users')
    .select(['is_active', 'country'])
    .where('email', '=', email)
    .executeTakeFirst();
  if (owner) {
    const isDeletedHere = owner.is_active === 0 && actor && reaches(actor, owner.country);
    const code = isDeletedHere ? 'user_email_deleted' : 'user_email_taken';
    throw new ApiError(409, code, { email }, { field: 'email' });
  }
}

/** Refuses an address that a user has. A pending request for a free one has had its answer. */
export async function claimEmail(work: Change, actor: Actor | null, email: string): Promise<void> {
  await assertEmailFree(work.trx, actor, email);
  await closeRequest(work, email, 'delete');
}
