import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { SendMailOptions } from 'nodemailer';
import type SMTPTransport from 'nodemailer/lib/smtp-transport';
import type { Settings } from '../settings/settings';
import type { RenderedMail } from './renderMail';
import { smtpOptions } from './smtpOptions';

/** Well within the 30 seconds that a stop may take. */
const STOP_WAIT_MS = 15_000;
const COMMANDS_OF_ONE_MAIL = ['MAIL FROM', 'RCPT TO', 'DATA'];
const SIGN_IN_FIRST = 530;

export interface OutgoingMail {
  id: number;
  recipient: string;
  queuedAt: string;
  content: RenderedMail;
}

export type SendMail = (mail: OutgoingMail, stopping: AbortSignal) => Promise<void>;

/** The mail server had all of it when the portal stopped, so another try would likely double it. */
export class UnconfirmedMail extends Error {}

/** A 5xx to this mail. One to the connection or the password is the operator's to mend. */
export function isRefusal(error: unknown): boolean {
  const { responseCode = 0, command = '' } = error as { responseCode?: number; command?: string };
  const isPermanent = responseCode >= 500 && responseCode !== SIGN_IN_FIRST;
  return isPermanent && COMMANDS_OF_ONE_MAIL.includes(command);
}

export function outboxDir({ dataDir }: Settings): string {
  return join(dataDir, 'outbox');
}

function messageOf(mail: OutgoingMail, sender: string): SendMailOptions {
  return {
    ...mail.content,
    from: { name: 'AMC Portal', address: sender },
    to: { name: '', address: mail.recipient },
    // The same at each try, so that a mailbox can drop a second copy.
    messageId: `<${Date.parse(mail.queuedAt)}.${mail.id}.amc-portal@${sender.split('@').at(-1)}>`,
  };
}

/** Written under another name first, so that nobody reads half a mail. */
async function saveToOutbox(folder: string, id: number, message: SendMailOptions): Promise<void> {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  const sent = await transport.sendMail(message);
  const name = `${new Date().toISOString().replace(/\W/g, '')}-${id}`;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(join(folder, `.${name}`), sent.message, { mode: 0o600 });
  await rename(join(folder, `.${name}`), join(folder, `${name}.eml`));
}

/** A stop breaks the attempt off at once, unless only the server's confirmation is missing. */
async function sendBySmtp(
  options: SMTPTransport.Options,
  message: SendMailOptions,
  stopping: AbortSignal,
): Promise<void> {
  stopping.throwIfAborted();
  let isHandedOver = false;
  const transport = createTransport(options);
  transport.use('stream', (mail, done) => {
    mail.message.processFunc((stream) => stream.once('end', () => (isHandedOver = true)));
    done();
  });
  const breakOff = new AbortController();
  const onStop = (): void => {
    if (isHandedOver) setTimeout(() => breakOff.abort(), STOP_WAIT_MS).unref();
    else breakOff.abort();
  };
  stopping.addEventListener('abort', onStop);
  try {
    await transport.sendMail({ ...message, signal: breakOff.signal });
  } catch (error) {
    throw isHandedOver && breakOff.signal.aborted ? new UnconfirmedMail() : error;
  } finally {
    stopping.removeEventListener('abort', onStop);
  }
}

export function createMailTransport(settings: Settings): SendMail {
  const options = settings.smtpUrl && smtpOptions(settings.smtpUrl);
  return (mail, stopping) => {
    const message = messageOf(mail, settings.mailFrom);
    return options
      ? sendBySmtp(options, message, stopping)
      : saveToOutbox(outboxDir(settings), mail.id, message);
  };
}
