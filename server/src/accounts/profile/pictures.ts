import { ApiError, change, found, newToken } from '../../platform';
import type { Actor, Database, Download, Queries } from '../../platform';
import { lockSessions } from '../auth/sessions';

// SVG is left out: it can hold scripts.
const SIGNATURES = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/webp': /^52494646.{8}57454250/,
};

function typeOf(content: Buffer): string {
  const start = content.subarray(0, 12).toString('hex');
  const match = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start));
  if (!match) throw new ApiError(422, 'picture_invalid', {}, { field: 'profile_pic' });
  return match[0];
}

/** Null removes the picture. */
export function setPicture(
  database: Database,
  actor: Actor,
  content: Buffer | null,
): Promise<void> {
  return change(database, actor, async ({ trx, log }) => {
    await lockSessions(trx, actor.id);
    await trx.deleteFrom('profile_pictures').where('user_id', '=', actor.id).execute();
    if (content) {
      const picture = {
        user_id: actor.id,
        key: newToken(),
        content_type: typeOf(content),
        content,
      };
      await trx.insertInto('profile_pictures').values(picture).execute();
    }
    const after = { has_picture: content !== null };
    log({ kind: 'user', action: 'update', subject: actor.email, country: actor.country, after });
  });
}

export async function readPicture(db: Queries, key: string): Promise<Download> {
  const stored = db.selectFrom('profile_pictures').selectAll().where('key', '=', key);
  const { content_type, content } = found(await stored.executeTakeFirst());
  return { contentType: content_type, content, fileName: null };
}
