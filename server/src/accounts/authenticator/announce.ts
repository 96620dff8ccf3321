import { queueMail, translatorFor } from '../../platform';
import type { Change } from '../../platform';
import type { Account } from '../auth/accounts';

export type AppChange =
  | 'add_authenticator'
  | 'remove_authenticator'
  | 'reset_authenticator'
  | 'renew_recovery_codes';

/** Logs a change to a user's app, and mails it to that user in their own language. */
export async function announce(
  { trx, log }: Change,
  { email, country, language }: Account,
  action: AppChange,
): Promise<void> {
  const t = translatorFor(language);
  await queueMail(trx, email, {
    subject: t(`mail_${action}_subject`),
    paragraphs: [
      t(`mail_${action}_intro`),
      t(action === 'reset_authenticator' ? 'mail_not_asked' : 'mail_not_you'),
    ],
  });
  log({ kind: 'user', action, subject: email, country });
}
