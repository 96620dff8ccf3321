import type { Transaction } from '../database/database';
import { now, timeIn } from '../database/dialect';
import { renderMail } from './renderMail';
import type { MailContent } from './renderMail';

const DEFAULT_LIFE_MS = 7 * 86_400_000;

/** The mail goes out after the commit, so a mail server that is down fails no request. */
export async function queueMail(
  trx: Transaction,
  recipient: string,
  content: MailContent,
  lifeMs = DEFAULT_LIFE_MS,
): Promise<void> {
  const { subject, text, html } = renderMail(content);
  await trx
    .insertInto('mail_queue')
    .values({
      recipient,
      subject,
      text_body: text,
      html_body: html,
      created_at: now(),
      next_attempt_at: now(),
      expires_at: timeIn(lifeMs),
    })
    .execute();
}
