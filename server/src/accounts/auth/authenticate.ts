import { HOSPITAL_PERMISSIONS } from '@amc-portal/shared-sdk/contract';
import type { Permission } from '@amc-portal/shared-sdk/contract';
import type { FastifyRequest } from 'fastify';
import { ApiError, compileOnce, hashToken, now } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { readPermissions } from '../roles/readPermissions';
import { deviceOf } from './device';
import type { LastUses, Use } from './lastUse';

/** No access token has a dot, and a scanner for leaked secrets can look for it. */
export const API_TOKEN_PREFIX = 'amc.';

const USER_COLUMNS = [
  'users.id',
  'users.email',
  'users.name',
  'users.country',
  'users.hospital_id as hospitalId',
  'roles.id as roleId',
  'roles.name as roleName',
] as const;

interface Bearer {
  user: Omit<Actor, 'permissions'>;
  use: Use;
  /** The codes to which an API token is limited. */
  limit?: Permission[];
}

const findSession = compileOnce((db, hash: string, time: string) =>
  db
    .selectFrom('access_tokens')
    .innerJoin('sessions', 'sessions.id', 'access_tokens.session_id')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .select([...USER_COLUMNS, 'sessions.id as sessionId', 'last_used_at as lastUsedAt'])
    .where('access_tokens.hash', '=', hash)
    .where('access_tokens.expires_at', '>', time)
    .where('sessions.expires_at', '>', time)
    .where('users.is_active', '=', 1),
);

async function bySession(db: Queries, token: string): Promise<Bearer> {
  const [row] = await findSession(db, hashToken(token), now());
  if (!row) throw new ApiError(401, 'session_expired');
  const { lastUsedAt, ...user } = row;
  return {
    user: { ...user, apiToken: null },
    use: { table: 'sessions', id: user.sessionId, lastUsedAt },
  };
}

async function byApiToken(db: Queries, token: string): Promise<Bearer> {
  const row = await db
    .selectFrom('api_tokens')
    .innerJoin('users', 'users.id', 'api_tokens.user_id')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .select([...USER_COLUMNS, 'api_tokens.id as tokenId', 'api_tokens.name as tokenName'])
    .select(['permissions_json', 'last_used_at as lastUsedAt'])
    .where('api_tokens.hash', '=', hashToken(token))
    .where('api_tokens.expires_at', '>', now())
    .where('users.is_active', '=', 1)
    .executeTakeFirst();
  if (!row) throw new ApiError(401, 'api_token_expired');
  const { tokenId: id, tokenName: name, permissions_json, lastUsedAt, ...user } = row;
  return {
    user: { ...user, sessionId: null, apiToken: { id, name } },
    use: { table: 'api_tokens', id, lastUsedAt },
    limit: JSON.parse(permissions_json) as Permission[],
  };
}

/** Reads the user and role afresh, so that a change to either holds from the next call on. */
export async function authenticate(
  db: Queries,
  request: FastifyRequest,
  lastUses: LastUses,
): Promise<Actor> {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (!token) throw new ApiError(401, 'not_signed_in');
  const find = token.startsWith(API_TOKEN_PREFIX) ? byApiToken : bySession;
  const { user, use, limit } = await find(db, token);
  lastUses.note(use, deviceOf(request));

  const held =
    user.hospitalId === null
      ? await readPermissions(db, { id: user.roleId, name: user.roleName })
      : new Set(HOSPITAL_PERMISSIONS);
  return { ...user, permissions: limit ? new Set(limit.filter((code) => held.has(code))) : held };
}
