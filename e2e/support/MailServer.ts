import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { parseMail } from '@amc-portal/tooling/outbox';
import { SMTPServer } from 'smtp-server';

type Mail = Awaited<ReturnType<typeof parseMail>>;

/** A real SMTP server on a loopback port, which keeps what it is sent. */
export class MailServer {
  url = '';
  /** Runs once a mail is here, before its sender is told so. */
  beforeConfirming: ((mail: Mail) => Promise<void>) | undefined;
  private readonly mails: Mail[] = [];
  private readonly smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData: (stream, _session, done): void => {
      buffer(stream)
        .then(parseMail)
        .then((mail) => {
          this.mails.push(mail);
          return this.beforeConfirming?.(mail);
        })
        .then(() => done(), done);
    },
  });

  static async start(): Promise<MailServer> {
    const server = new MailServer();
    // A sender that is killed resets its connection.
    server.smtp.on('error', () => undefined);
    const listener = server.smtp.listen(0, '127.0.0.1');
    await once(listener, 'listening');
    server.url = `smtp://127.0.0.1:${(listener.address() as AddressInfo).port}`;
    return server;
  }

  mailsTo(recipient: string): Mail[] {
    return this.mails.filter(({ to }) => to.includes(recipient));
  }

  stop(): Promise<void> {
    return new Promise((resolve) => this.smtp.close(resolve));
  }
}
