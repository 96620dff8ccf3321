import type { Transaction } from '../database/database';
import { seal, unseal } from '../secrets/seal';
import type { RenderedMail } from './renderMail';

/** So that a mail cannot be led to another address by a change in the database. */
function contextOf(recipient: string): string {
  return `mail to ${recipient}`;
}

export function sealMail(recipient: string, mail: RenderedMail): string {
  return seal(JSON.stringify(mail), contextOf(recipient));
}

export function unsealMail(recipient: string, content: string): RenderedMail | null {
  return JSON.parse(unseal(content, contextOf(recipient)) ?? 'null') as RenderedMail | null;
}

/** Seals the queue with the newest secret, plain mail from before there was one included. */
export async function resealMail(trx: Transaction): Promise<void> {
  const queue = trx.selectFrom('mail_queue').select(['id', 'recipient', 'content']);
  for (const { id, recipient, content } of await queue.execute()) {
    const text = content.startsWith('{') ? content : unseal(content, contextOf(recipient));
    if (text === null) continue;
    const sealed = seal(text, contextOf(recipient));
    await trx.updateTable('mail_queue').set({ content: sealed }).where('id', '=', id).execute();
  }
}
