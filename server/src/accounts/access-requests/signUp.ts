import type { SignUp } from '@amc-portal/shared-sdk/contract';
import {
  change,
  HOUR_MS,
  lock,
  now,
  queueMail,
  readCountryName,
  spend,
  translatorFor,
} from '../../platform';
import type { Database, MailContent, Queries } from '../../platform';
import { findAccount } from '../auth/accounts';
import type { Countries } from '../users/countries';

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
    .where('hospital_id', 'is', null)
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
  countries: Countries,
  request: SignUp & { language: string },
  address: string,
  publicUrl: string,
): Promise<void> {
  const { email, country } = request;
  countries.assertKnown(country);
  const countryName = await readCountryName(database.read, country);
  await spend(database, [
    { key: `sign-up ${email}`, limit: 5, windowMs: HOUR_MS },
    { key: `sign-up-from ${address}`, limit: 50, windowMs: HOUR_MS },
  ]);
  await change(database, null, async ({ trx, log }) => {
    await lock(trx, 'accounts');
    const entry = { kind: 'access_request', subject: email, country, after: request } as const;
    // The visitor never learns of a rejection.
    if (await findAccount(trx, email)) return log({ ...entry, action: 'reject_known' });
    const added = await trx
      .insertInto('access_requests')
      .values({ ...request, created_at: now() })
      .onConflict((conflict) => conflict.column('email').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!added) return log({ ...entry, action: 'reject_repeated' });
    log({ ...entry, action: 'create' });
    for (const approver of await findApprovers(trx, country)) {
      await queueMail(
        trx,
        approver.email,
        noticeOf(request, countryName, publicUrl, approver.language),
      );
    }
  });
}
