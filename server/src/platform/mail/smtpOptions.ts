import { parseConnectionUrl } from 'nodemailer/lib/shared';
import type SMTPTransport from 'nodemailer/lib/smtp-transport';
import { StartupError } from '../settings/StartupError';

/** RFC 5321, 4.5.3.2. To give up sooner on a server that has the mail is to send it twice. */
const GREETING_MS = 5 * 60_000;
const REPLY_MS = 10 * 60_000;

/** Nodemailer takes any option from the address, and many of them would undo what is set here. */
const URL_OPTIONS = ['requireTLS', 'ignoreTLS', 'name', 'authMethod', 'tls.servername'];
const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/i;

function refuse(what: string): never {
  throw new StartupError(`SMTP_URL ${what}. See "Mail" in docs/deployment.md.`);
}

/** TLS is required, except with no password on this computer or where the address waives it. */
export function smtpOptions(smtpUrl: string): SMTPTransport.Options {
  const { hostname, searchParams } = new URL(smtpUrl);
  if ([...searchParams.keys()].some((name) => !URL_OPTIONS.includes(name))) {
    refuse(
      `may have only the options ${URL_OPTIONS.join(', ')}. To trust your own certificate, set NODE_EXTRA_CA_CERTS`,
    );
  }
  const given = parseConnectionUrl(smtpUrl) as SMTPTransport.Options;
  const isWaived = given.ignoreTLS === true || given.requireTLS === false;
  if (given.auth && isWaived && !given.secure) {
    refuse('turns TLS off, and a password is never sent without it. Remove one or the other');
  }
  const mayBePlain = !given.auth && (isWaived || THIS_COMPUTER.test(hostname));
  return {
    ...given,
    requireTLS: Boolean(given.requireTLS) || !mayBePlain,
    tls: { ...given.tls, rejectUnauthorized: true, minVersion: 'TLSv1.2' },
    // It includes the greeting.
    connectionTimeout: GREETING_MS,
    greetingTimeout: GREETING_MS,
    socketTimeout: REPLY_MS,
  };
}
