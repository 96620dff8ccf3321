import type { SignUp } from '@amc-portal/shared-sdk/contract';
import { change } from '../activity/change';
import { findAccount } from '../auth/accounts';
import { isoCountry } from '../countries/isoCountries';
import type { Database, Queries } from '../database/database';
import { lock, now } from '../database/dialect';
import type { MailContent } from '../mail/renderMail';
import { queueMail } from '../mail/queueMail';
import { translatorFor } from '../i18n/translator';
import { HOUR_MS, spend } from '../throttle/throttle';

/** Leaves the transaction with nothing stored or logged. The visitor never learns of it. */
class AlreadyKnown extends Error {}

function findApprovers(
  db: Queries,
  country: string,
): Promise<{ email: string; language: string | null }[]> {
  const grants = db.selectFrom('role_permissions').select('role_id');
  const globalRoles = grants.where('code', '=', 'all_countries');
  return db
    .selectFrom('users')
    .select(['email', 'language'])
    .where('is_active', '=', 1)
    .where('password_hash', 'is not', null)
    .where('role_id', 'in', grants.where('code', '=', 'add_user'))
    .where((is) => is.or([is('country', '=', country), is('role_id', 'in', globalRoles)]))
    .execute();
}

/** The reason stays out: a stranger's links should not arrive in the portal's name. */
function noticeOf(
  { name, email }: SignUp,
  country: string,
  publicUrl: string,
  language: string | null,
): MailContent {
  const t = translatorFor(language);
  return {
    subject: t('mail_access_request_subject', { country }),
    paragraphs: [
      t('mail_access_request_intro', { name, email, country }),
      t('mail_access_request_warning'),
    ],
    link: {
      label: t('mail_access_request_link'),
      url: `${publicUrl}/administration/user?tab=requests`,
    },
  };
}

export async function signUp(
  database: Database,
  request: SignUp & { language: string },
  address: string,
  publicUrl: string,
): Promise<void> {
  const { email, country } = request;
  const countryName = isoCountry(country, 'country').name;
  await spend(database, [
    { key: `sign-up ${email}`, limit: 5, windowMs: HOUR_MS },
    { key: `sign-up-from ${address}`, limit: 50, windowMs: HOUR_MS },
  ]);
  try {
    await change(database, null, async ({ trx, log }) => {
      await lock(trx, 'accounts');
      if (await findAccount(trx, email)) throw new AlreadyKnown();
      const added = await trx
        .insertInto('access_requests')
        .values({ ...request, created_at: now() })
        .onConflict((conflict) => conflict.column('email').doNothing())
        .returning('id')
        .executeTakeFirst();
      if (!added) throw new AlreadyKnown();
      log({ kind: 'access_request', action: 'create', subject: email, country, after: request });
      for (const approver of await findApprovers(trx, country)) {
        await queueMail(
          trx,
          approver.email,
          noticeOf(request, countryName, publicUrl, approver.language),
        );
      }
    });
  } catch (error) {
    if (!(error instanceof AlreadyKnown)) throw error;
  }
}
