import type { Transaction } from '../database/database';
import { now, timeIn } from '../database/dialect';
import { renderMail } from './renderMail';
import type { MailContent } from './renderMail';
import { sealMail } from './sealedMail';

const DEFAULT_LIFE_MS = 7 * 86_400_000;

/** The mail goes out after the commit, so a mail server that is down fails no request. */
export async function queueMail(
  trx: Transaction,
  recipient: string,
  content: MailContent,
  lifeMs = DEFAULT_LIFE_MS,
): Promise<void> {
  await trx
    .insertInto('mail_queue')
    .values({
      recipient,
      content: sealMail(recipient, renderMail(content)),
      created_at: now(),
      next_attempt_at: now(),
      expires_at: timeIn(lifeMs),
    })
    .execute();
}
