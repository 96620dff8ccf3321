import type { PortalUser } from '@amc-portal/shared-sdk/contract';
import {
  ApiError,
  HOUR_MS,
  hashToken,
  newToken,
  now,
  queueMail,
  refund,
  spend,
  timeIn,
  translatorFor,
} from '../../platform';
import type { Change, Database, Queries, Translator } from '../../platform';
import { findAccount, revokeAccess } from '../auth/accounts';
import type { Account } from '../auth/accounts';
import { confirmAllowance } from '../auth/allowances';
import { changeWithAppCode } from '../auth/app/changeWithAppCode';
import type { Credentials } from '../auth/app/changeWithAppCode';
import { expiredPassword, hasExpiredPassword } from '../auth/initialPasswords';
import { isPasswordRight } from '../auth/passwords';
import type { Manager } from './changeAccounts';
import { assertEmailFree, claimEmail } from './rules';

const LIFE_HOURS = 48;

async function translatorOf(db: Queries, id: number, otherwise: Translator): Promise<Translator> {
  const user = db.selectFrom('users').select('language').where('id', '=', id);
  const { language } = await user.executeTakeFirstOrThrow();
  return language ? translatorFor(language) : otherwise;
}

export async function tellOldAddress(
  { trx }: Change,
  { id, email: old }: Pick<Account, 'id' | 'email'>,
  email: string,
  otherwise: Translator,
): Promise<void> {
  const t = await translatorOf(trx, id, otherwise);
  await queueMail(trx, old, {
    subject: t('mail_email_changed_subject'),
    paragraphs: [t('mail_email_changed_intro', { old, email }), t('mail_email_changed_warning')],
  });
}

/** The present address stays in use, so a slip locks nobody out. A new request ends the last. */
export async function askToConfirmEmail(
  { trx, log }: Change,
  manager: Manager,
  { id, email: old, country }: PortalUser,
  email: string,
): Promise<void> {
  await assertEmailFree(trx, manager.actor, email);
  const proof = newToken();
  const lifeMs = LIFE_HOURS * HOUR_MS;
  await trx.deleteFrom('email_changes').where('user_id', '=', id).execute();
  await trx
    .insertInto('email_changes')
    .values({ user_id: id, email, hash: hashToken(proof), expires_at: timeIn(lifeMs) })
    .execute();

  const t = await translatorOf(trx, id, manager.t);
  const url = `${manager.publicUrl}/auth/confirm-email#${proof}`;
  const request = {
    subject: t('mail_email_confirm_subject'),
    paragraphs: [
      t('mail_email_confirm_intro', { hours: LIFE_HOURS }),
      t('mail_email_confirm_ignore'),
    ],
    link: { label: t('mail_email_confirm_link'), url },
  };
  await queueMail(trx, email, request, lifeMs);
  await queueMail(trx, old, {
    subject: t('mail_email_asked_subject'),
    paragraphs: [
      t('mail_email_asked_intro', { author: manager.actor.email, email }),
      t('mail_email_asked_warning'),
    ],
  });
  log({ kind: 'user', action: 'ask_email', subject: old, country, after: { email } });
}

async function findChange(
  db: Queries,
  proof: string,
): Promise<{ account: Account; email: string }> {
  const stored = await db
    .selectFrom('email_changes')
    .select(['user_id', 'email'])
    .where('hash', '=', hashToken(proof))
    .where('expires_at', '>', now())
    .executeTakeFirst();
  const account = stored && (await findAccount(db, stored.user_id));
  if (!account) throw new ApiError(422, 'user_email_link_spent');
  return { account, email: stored.email };
}

/** It takes the password too, or whoever owns a mistyped address would get the account. */
export async function confirmEmail(
  database: Database,
  { proof, password, ...given }: Credentials & { proof: string },
  t: Translator,
): Promise<string> {
  const { account } = await findChange(database.read, proof);
  const allowances = [confirmAllowance(account.email)];
  await spend(database, allowances);
  if (!(await isPasswordRight(account.password_hash, password))) {
    throw new ApiError(422, 'password_wrong', {}, { field: 'password' });
  }
  await refund(database, allowances);
  if (hasExpiredPassword(account)) throw expiredPassword(422);

  const lapsed = new ApiError(422, 'user_email_link_spent');
  return changeWithAppCode(database, { account, lapsed, ...given }, async (work) => {
    const { trx, log } = work;
    const { email } = await findChange(trx, proof);
    await claimEmail(work, null, email);
    await revokeAccess(trx, account.id);
    await trx
      .updateTable('users')
      .set((row) => ({ email, version: row('version', '+', 1) }))
      .where('id', '=', account.id)
      .execute();
    await tellOldAddress(work, account, email, t);
    log({
      kind: 'user',
      action: 'confirm_email',
      subject: email,
      country: account.country,
      before: { email: account.email },
      after: { email },
    });
    return email;
  });
}
