import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import PostalMime from 'postal-mime';

const WAIT_MS = 10_000;
const POLL_MS = 50;

export interface ReceivedMail {
  to: string[];
  subject: string;
  text: string;
  html: string;
  /** The six-digit code and the first link in the text, or '' without one. */
  code: string;
  link: string;
}

export async function parseMail(message: Buffer): Promise<ReceivedMail> {
  const { to = [], subject = '', text = '', html = '' } = await PostalMime.parse(message);
  const [code = ''] = /^\d{6}$/m.exec(text) ?? [];
  const [link = ''] = /https?:\S+/.exec(text) ?? [];
  return { to: to.map(({ address }) => address ?? ''), subject, text, html, code, link };
}

/** The mail to an address in a portal's outbox, oldest first. */
export async function readOutbox(dataDir: string, recipient: string): Promise<ReceivedMail[]> {
  const folder = path.join(dataDir, 'outbox');
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.eml'));
  const mails = await Promise.all(
    names.sort().map(async (name) => parseMail(await readFile(path.join(folder, name)))),
  );
  return mails.filter(({ to }) => to.includes(recipient));
}

/** Waits for the first, second, … mail to an address. */
export async function waitForMail(
  dataDir: string,
  recipient: string,
  nth = 1,
): Promise<ReceivedMail> {
  const deadline = Date.now() + WAIT_MS;
  for (;;) {
    const mail = (await readOutbox(dataDir, recipient))[nth - 1];
    if (mail) return mail;
    if (Date.now() > deadline) throw new Error(`Mail ${nth} to ${recipient} did not arrive`);
    await sleep(POLL_MS);
  }
}
