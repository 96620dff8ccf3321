import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../system';
import type { Certificate } from './certificate';
import { parseMail, type ReceivedMail } from './outbox';

const START_TIMEOUT_MS = 30_000;
const POLL_MS = 20;

const program = (process.env.PATH ?? '')
  .split(path.delimiter)
  .map((folder) => path.join(folder, 'mailpit'))
  .find((file) => existsSync(file));

/** In CI, a missing Mailpit fails the tests instead. */
export const skipsMailpit: boolean = !program && !process.env.CI;

interface Options {
  /** With it, the server offers STARTTLS. */
  certificate?: Certificate;
  isTlsFromStart?: boolean;
  /** `user:password`. Without a certificate, the server takes it in clear. */
  account?: string;
}

function flagsOf({ certificate, isTlsFromStart }: Options): string[] {
  if (!certificate) return ['--smtp-auth-allow-insecure'];
  return [
    ...['--smtp-tls-cert', certificate.certFile, '--smtp-tls-key', certificate.keyFile],
    isTlsFromStart ? '--smtp-require-tls' : '--smtp-require-starttls',
  ];
}

/** A real mail server on loopback ports. It answers 550 for addresses outside example.org. */
export class Mailpit {
  private readonly closed: Promise<unknown>;

  private constructor(
    /** Host and port. */
    readonly address: string,
    private readonly api: string,
    private readonly child: ChildProcess,
  ) {
    this.closed = once(child, 'close');
  }

  static async start(options: Options = {}): Promise<Mailpit> {
    if (!program) throw new Error('mailpit is not installed');
    const [smtp, http] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
    const flags = [
      ...['--smtp', smtp, '--listen', http, '--smtp-allowed-recipients', '@example\\.org$'],
      ...['--disable-version-check', '--smtp-disable-rdns', ...flagsOf(options)],
    ];
    const env = { MP_SMTP_AUTH: options.account ?? '' };
    const child = spawn(program, flags, { env, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text: Buffer) => (output += text.toString()));
    }
    const mailpit = new Mailpit(smtp, `http://${http}/api/v1`, child);
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!(await mailpit.mailsTo('').catch(() => null))) {
      if (child.exitCode !== null || Date.now() > deadline) {
        await mailpit.stop();
        throw new Error(`Mailpit did not start:\n${output}`);
      }
      await sleep(POLL_MS);
    }
    return mailpit;
  }

  async mailsTo(recipient: string): Promise<ReceivedMail[]> {
    const list = await fetch(`${this.api}/messages`);
    const { messages } = (await list.json()) as { messages: { ID: string }[] };
    const mails = messages.map(async ({ ID }) => {
      const raw = await fetch(`${this.api}/message/${ID}/raw`);
      return parseMail(Buffer.from(await raw.arrayBuffer()));
    });
    return (await Promise.all(mails)).filter(({ to }) => to.includes(recipient));
  }

  async stop(): Promise<void> {
    this.child.kill('SIGTERM');
    await this.closed;
  }
}
