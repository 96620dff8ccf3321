import { HOSPITAL_PERMISSIONS } from '@amc-portal/shared-sdk/contract';
import { ApiError, hashToken, now } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { readPermissions } from '../roles/readPermissions';

/** Reads the user and role afresh, so that a change to either holds from the next call on. */
export async function authenticate(db: Queries, authorization: string | undefined): Promise<Actor> {
  const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
  if (!token) throw new ApiError(401, 'not_signed_in');

  const user = await db
    .selectFrom('access_tokens')
    .innerJoin('sessions', 'sessions.id', 'access_tokens.session_id')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .select(['users.id', 'users.email', 'users.name', 'users.country', 'hospital_id as hospitalId'])
    .select(['sessions.id as sessionId', 'roles.id as roleId', 'roles.name as roleName'])
    .where('access_tokens.hash', '=', hashToken(token))
    .where('access_tokens.expires_at', '>', now())
    .where('sessions.expires_at', '>', now())
    .where('users.is_active', '=', 1)
    .executeTakeFirst();
  if (!user) throw new ApiError(401, 'session_expired');

  if (user.hospitalId !== null) return { ...user, permissions: new Set(HOSPITAL_PERMISSIONS) };
  const permissions = await readPermissions(db, { id: user.roleId, name: user.roleName });
  return { ...user, permissions };
}
