import { basename } from 'node:path';
import { INITIAL_PASSWORD_DAYS } from '../../accounts';
import type { FirstAdministrator } from '../../accounts';
import { outboxDir } from '../../platform';
import type { Settings } from '../../platform';

function resetCommand(): string {
  const isInstalled = basename(String(process.argv[1])).startsWith('amc-portal');
  return isInstalled ? 'amc-portal reset-password' : 'npm run reset-password --';
}

function howToSignIn(created: FirstAdministrator | null): string[] {
  if (!created)
    return [
      'Sign in with your e-mail address and password.',
      `If it is lost or has expired: ${resetCommand()} <e-mail address>`,
    ];
  const { email, generatedPassword } = created;
  if (!generatedPassword) return [`Sign in as ${email} with the password in AMC_ADMIN_PASSWORD.`];
  return [
    'Sign in as the administrator. This password is shown only once, so keep it:',
    `  E-mail:   ${email}`,
    `  Password: ${generatedPassword}`,
    `Unused, it expires in ${INITIAL_PASSWORD_DAYS} days. For a new one: ${resetCommand()} ${email}`,
  ];
}

export function welcome(settings: Settings, created: FirstAdministrator | null): string {
  const mail = settings.smtpUrl
    ? []
    : [`SMTP_URL is not set, so mail is saved in ${outboxDir(settings)}`];
  return [
    '',
    ...mail,
    `AMC Portal is running at ${settings.publicUrl}`,
    ...howToSignIn(created),
  ].join('\n');
}
