import type { ApiToken, NewApiToken, Permission } from '@amc-portal/shared-sdk/contract';
import type { Selectable } from 'kysely';
import {
  ApiError,
  assertFreeName,
  change,
  DAY_MS,
  found,
  hashToken,
  newToken,
  now,
  timeIn,
} from '../../platform';
import type { ActivityEntry, Actor, Database, Queries, Schema } from '../../platform';
import { changeWithAppCode } from '../auth/app/changeWithAppCode';
import type { Credentials } from '../auth/app/changeWithAppCode';
import { API_TOKEN_PREFIX } from '../auth/authenticate';
import { confirmPassword } from '../profile/service';

const MOST_TOKENS = 50;
/** With any of these, a leaked token could give itself an account that outlasts it. */
const ACCOUNT_CODE = /_(user|role|permission)$/;

export function grantableCodes(actor: Actor): Permission[] {
  return [...actor.permissions].filter((code) => !ACCOUNT_CODE.test(code));
}

function toToken(row: Selectable<Schema['api_tokens']>): ApiToken {
  const { id, name, created_at, expires_at, last_used_at, address } = row;
  const permissions = JSON.parse(row.permissions_json) as Permission[];
  const is_expired = expires_at <= now();
  return { id, name, permissions, created_at, expires_at, is_expired, last_used_at, address };
}

function entryOf({ country }: Actor, action: 'create' | 'revoke', token: ApiToken): ActivityEntry {
  const { name: subject, permissions, expires_at } = token;
  const side = action === 'create' ? 'after' : 'before';
  return { kind: 'api_token', action, subject, country, [side]: { permissions, expires_at } };
}

export async function listTokens(db: Queries, actor: Actor): Promise<ApiToken[]> {
  const own = db.selectFrom('api_tokens').selectAll().where('user_id', '=', actor.id);
  return (await own.orderBy('id', 'desc').execute()).map(toToken);
}

function assertGrantable(actor: Actor, codes: Permission[]): void {
  const place = { field: 'permissions' };
  const grantable = grantableCodes(actor);
  const refused = codes.filter((code) => !grantable.includes(code));
  if (refused.length > 0) {
    throw new ApiError(422, 'api_token_beyond_own', { codes: refused.join(', ') }, place);
  }
  if (actor.country === null && !codes.includes('all_countries')) {
    throw new ApiError(422, 'api_token_no_country', {}, place);
  }
}

export async function createToken(
  database: Database,
  actor: Actor,
  { name, permissions, days, password, ...given }: NewApiToken & Credentials,
): Promise<ApiToken & { secret: string }> {
  const codes = [...new Set(permissions)];
  assertGrantable(actor, codes);
  const account = await confirmPassword(database, actor, password, 'password');
  const secret = API_TOKEN_PREFIX + newToken();
  return changeWithAppCode(database, { account, ...given }, async ({ trx, log }) => {
    const others = await listTokens(trx, actor);
    assertFreeName(name, others, 'api_token_name_taken');
    if (others.length >= MOST_TOKENS)
      throw new ApiError(409, 'api_tokens_full', { most: MOST_TOKENS });
    const row = await trx
      .insertInto('api_tokens')
      .values({
        user_id: actor.id,
        name,
        hash: hashToken(secret),
        permissions_json: JSON.stringify(codes),
        created_at: now(),
        expires_at: timeIn(days * DAY_MS),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    const token = toToken(row);
    log(entryOf(actor, 'create', token));
    return { ...token, secret };
  });
}

export function revokeToken(database: Database, actor: Actor, id: number): Promise<void> {
  return change(database, actor, async ({ trx, log }) => {
    const row = await trx
      .deleteFrom('api_tokens')
      .where('id', '=', id)
      .where('user_id', '=', actor.id)
      .returningAll()
      .executeTakeFirst();
    log(entryOf(actor, 'revoke', toToken(found(row))));
  });
}
