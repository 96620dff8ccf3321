import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../database/database';
import { now, timeIn } from '../database/dialect';
import type { SendMail } from './transport';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 10 * 60_000;
/** Longer than any attempt. After a crash, the mail is tried again once this has passed. */
const CLAIM_MS = 2 * 60_000;

/** What is left to record of an attempt. */
type Outcome = () => Promise<unknown>;

/** Tries the oldest mail that is due. Null if there is none. */
async function tryNextMail(
  database: Database,
  send: SendMail,
  log: FastifyBaseLogger,
): Promise<Outcome | null> {
  const mail = await database.read
    .selectFrom('mail_queue')
    .selectAll()
    .where('next_attempt_at', '<=', now())
    .orderBy('next_attempt_at')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (!mail) return null;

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
  if (!(await reschedule(CLAIM_MS, attempts))) return tryNextMail(database, send, log);

  try {
    if (mail.expires_at <= now()) log.error({ id, recipient }, 'mail expired unsent');
    else await send(id, recipient, { subject, text: mail.text_body, html: mail.html_body });
  } catch (error) {
    const { message } = error as Error;
    log.warn({ id, recipient, cause: message }, 'mail not sent; it will be tried again');
    const waitMs = Math.min(FIRST_RETRY_MS * 2 ** attempts, LONGEST_RETRY_MS);
    return () => reschedule(waitMs, attempts + 1, message);
  }
  return () => database.write((trx) => trx.deleteFrom('mail_queue').where('id', '=', id).execute());
}

/**
 * Gives the step that delivers one mail, and tells whether there was one. An outcome that the
 * database could not take is kept for the next step, so that a sent mail is not sent again.
 */
export function createMailDelivery(
  database: Database,
  send: SendMail,
  log: FastifyBaseLogger,
): () => Promise<boolean> {
  let record: Outcome | null = null;
  return async () => {
    record ??= await tryNextMail(database, send, log);
    if (!record) return false;
    await record();
    record = null;
    return true;
  };
}
