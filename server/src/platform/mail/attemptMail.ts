import type { FastifyBaseLogger } from 'fastify';
import type { Selectable } from 'kysely';
import type { Transaction } from '../database/database';
import { now, timeIn } from '../database/dialect';
import type { Schema } from '../database/schema';
import { giveUp } from './failures';
import type { FailureCause } from './failures';
import { unsealMail } from './sealedMail';
import { isRefusal, UnconfirmedMail } from './transport';
import type { SendMail } from './transport';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 10 * 60_000;
const MAX_REASON_LENGTH = 500;

/** With the attempt that it was claimed for counted. */
export type ClaimedMail = Selectable<Schema['mail_queue']>;
/** What is left to record of an attempt. */
export type Outcome = (trx: Transaction) => Promise<unknown>;

/** Changes nothing if another process has claimed the mail since. */
export function postpone(
  { id, attempts }: ClaimedMail,
  waitMs: number,
  last_error?: string,
): Outcome {
  return (trx) =>
    trx
      .updateTable('mail_queue')
      .set({ next_attempt_at: timeIn(waitMs), last_error })
      .where('id', '=', id)
      .where('attempts', '=', attempts)
      .execute();
}

export async function attemptMail(
  mail: ClaimedMail,
  send: SendMail,
  stopping: AbortSignal,
  log: FastifyBaseLogger,
): Promise<Outcome> {
  const { id, recipient } = mail;
  function abandon(cause: FailureCause, reason: string | null): Outcome {
    log.warn({ id, recipient, cause, reason }, 'mail given up');
    return (trx) => giveUp(trx, id, cause, reason);
  }
  if (mail.expires_at <= now()) return abandon('expired', mail.last_error);

  try {
    const content = unsealMail(recipient, mail.content);
    if (!content) throw new Error('The mail was sealed with another secret than AMC_SECRET');
    await send({ id, recipient, queuedAt: mail.created_at, content }, stopping);
    return (trx) => trx.deleteFrom('mail_queue').where('id', '=', id).execute();
  } catch (error) {
    // PostgreSQL stores no NUL, and these are another server's words.
    const reason = (error as Error).message.replace(/\p{Cc}+/gu, ' ').slice(0, MAX_REASON_LENGTH);
    if (isRefusal(error)) return abandon('refused', reason);
    if (error instanceof UnconfirmedMail) return abandon('unconfirmed', null);
    if (stopping.aborted) return postpone(mail, 0);
    log.warn({ id, recipient, cause: reason }, 'mail not sent; it will be tried again');
    const waitMs = Math.min(FIRST_RETRY_MS * 2 ** (mail.attempts - 1), LONGEST_RETRY_MS);
    return postpone(mail, waitMs, reason);
  }
}
