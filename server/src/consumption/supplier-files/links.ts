import type { SupplierLink } from '@amc-portal/shared-sdk/contract';
import {
  ApiError,
  assertCountry,
  change,
  DAY_MS,
  found,
  hashToken,
  MINUTE_MS,
  newToken,
  now,
  spend,
  timeIn,
} from '../../platform';
import type { Actor, Database, Queries, Transaction } from '../../platform';
import type { StoredSource } from '../ledger/sources';

const PAGE = '/auth/supplier';
const LIFE_MS = 90 * DAY_MS;
const WRONG_LINKS = { limit: 30, windowMs: 15 * MINUTE_MS };

interface IssuedLink {
  url: string;
  expiresAt: string;
}

/** A source that has not been merged into another. */
export async function readSource(db: Queries, id: number | null): Promise<StoredSource> {
  const source = db.selectFrom('sources').selectAll().where('id', '=', found(id));
  return found(await source.where('merged_into', 'is', null).executeTakeFirst());
}

/** A further link, which the caller logs. Browsers send no fragment, so no log has the token. */
export async function issueLink(
  trx: Transaction,
  source: { id: number },
  publicUrl: string,
): Promise<IssuedLink> {
  const token = newToken();
  const expiresAt = timeIn(LIFE_MS);
  await trx
    .deleteFrom('supplier_links')
    .where('source_id', '=', source.id)
    .where('expires_at', '<=', now())
    .execute();
  await trx
    .insertInto('supplier_links')
    .values({
      source_id: source.id,
      token_hash: hashToken(token),
      created_at: now(),
      expires_at: expiresAt,
    })
    .execute();
  return { url: `${publicUrl}${PAGE}#${token}`, expiresAt };
}

export function giveLink(
  database: Database,
  actor: Actor,
  sourceId: number,
  publicUrl: string,
): Promise<IssuedLink> {
  return change(database, actor, async ({ trx, log }) => {
    const source = await readSource(trx, sourceId);
    const { name: subject, country } = source;
    assertCountry(actor, country);
    const link = await issueLink(trx, source, publicUrl);
    log({
      kind: 'source',
      action: 'link_give',
      subject,
      country,
      after: { expires_at: link.expiresAt },
    });
    return link;
  });
}

export async function listLinks(
  db: Queries,
  actor: Actor,
  sourceId: number,
): Promise<SupplierLink[]> {
  assertCountry(actor, (await readSource(db, sourceId)).country);
  return db
    .selectFrom('supplier_links')
    .select(['id', 'created_at', 'expires_at'])
    .where('source_id', '=', sourceId)
    .where('expires_at', '>', now())
    .orderBy('id', 'desc')
    .execute();
}

export function revokeLink(database: Database, actor: Actor, id: number): Promise<void> {
  return change(database, actor, async ({ trx, log }) => {
    const { source_id, ...before } = found(
      await trx
        .deleteFrom('supplier_links')
        .where('id', '=', id)
        .returning(['source_id', 'created_at', 'expires_at'])
        .executeTakeFirst(),
    );
    const { name: subject, country } = await readSource(trx, source_id);
    assertCountry(actor, country);
    log({ kind: 'source', action: 'link_revoke', subject, country, before });
  });
}

/** The id of a link's source. A merge ends the link, which must not reach the source that stays. */
export async function openLink(
  database: Database,
  token: string,
  address: string,
): Promise<number> {
  const link = await database.read
    .selectFrom('supplier_links')
    .innerJoin('sources', 'sources.id', 'supplier_links.source_id')
    .select('source_id')
    .where('token_hash', '=', hashToken(token))
    .where('expires_at', '>', now())
    .where('merged_into', 'is', null)
    .executeTakeFirst();
  if (link) return link.source_id;
  await spend(database, [{ key: `wrong-link:${address}`, ...WRONG_LINKS }]);
  throw new ApiError(401, 'supplier_link_invalid');
}
