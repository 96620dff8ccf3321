import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../database/database';
import { now, timeIn } from '../database/dialect';
import type { SendMail } from './transport';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 10 * 60_000;
/** Longer than any attempt. After a crash, the mail is tried again once this has passed. */
const CLAIM_MS = 2 * 60_000;

/** Tries the oldest mail that is due, and tells whether there was one. */
export async function deliverNextMail(
  database: Database,
  send: SendMail,
  log: FastifyBaseLogger,
): Promise<boolean> {
  const mail = await database.read
    .selectFrom('mail_queue')
    .selectAll()
    .where('next_attempt_at', '<=', now())
    .orderBy('next_attempt_at')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (!mail) return false;

  const { id, recipient, subject, attempts } = mail;
  const reschedule = (waitMs: number, expectedAttempts: number, error?: string): Promise<unknown> =>
    database.write((trx) =>
      trx
        .updateTable('mail_queue')
        .set({ attempts: attempts + 1, next_attempt_at: timeIn(waitMs), last_error: error })
        .where('id', '=', id)
        .where('attempts', '=', expectedAttempts)
        .returning('id')
        .executeTakeFirst(),
    );
  // Of several processes, only the one that counts the attempt makes it.
  if (!(await reschedule(CLAIM_MS, attempts))) return true;

  try {
    if (mail.expires_at <= now()) log.error({ id, recipient }, 'mail expired unsent');
    else await send(id, recipient, { subject, text: mail.text_body, html: mail.html_body });
  } catch (error) {
    const { message } = error as Error;
    log.warn({ id, recipient, cause: message }, 'mail not sent; it will be tried again');
    const waitMs = Math.min(FIRST_RETRY_MS * 2 ** attempts, LONGEST_RETRY_MS);
    await reschedule(waitMs, attempts + 1, message);
    return true;
  }
  await database.write((trx) => trx.deleteFrom('mail_queue').where('id', '=', id).execute());
  return true;
}
