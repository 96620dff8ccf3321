import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Settings } from '../settings/settings';
import type { RenderedMail } from './renderMail';

const SMTP_TIMEOUT_MS = 15_000;

export type SendMail = (id: number, recipient: string, mail: RenderedMail) => Promise<void>;

export function outboxDir({ dataDir }: Settings): string {
  return join(dataDir, 'outbox');
}

/** Written under another name first, so that nobody reads half a mail. */
async function saveToOutbox(folder: string, id: number, message: Buffer): Promise<void> {
  const name = `${new Date().toISOString().replace(/\W/g, '')}-${id}`;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(join(folder, `.${name}`), message, { mode: 0o600 });
  await rename(join(folder, `.${name}`), join(folder, `${name}.eml`));
}

export function createMailTransport(settings: Settings): SendMail {
  const { smtpUrl, mailFrom } = settings;
  const transport = smtpUrl
    ? createTransport({
        url: smtpUrl,
        connectionTimeout: SMTP_TIMEOUT_MS,
        greetingTimeout: SMTP_TIMEOUT_MS,
        socketTimeout: SMTP_TIMEOUT_MS,
      })
    : createTransport({ streamTransport: true, buffer: true, newline: 'windows' });

  return async (id, recipient, mail) => {
    const sent: object = await transport.sendMail({
      ...mail,
      from: { name: 'AMC Portal', address: mailFrom },
      to: { name: '', address: recipient },
    });
    if (!smtpUrl)
      await saveToOutbox(outboxDir(settings), id, (sent as { message: Buffer }).message);
  };
}
