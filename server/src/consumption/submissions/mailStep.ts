import type { Permission } from '@amc-portal/shared-sdk/contract';
import { queueMail, readCountryName, translatorFor } from '../../platform';
import type { MailContent, Queries, Transaction } from '../../platform';
import type { Submission } from '../ledger/submissions';
import type { StepRequest } from './transitions';

const PAGE = '/data-entry/module/glass-data/submission';

/** Whoever submitted the year last, and whoever has asked since to reopen it. */
async function findAskers(db: Queries, submissionId: number): Promise<number[]> {
  const events = await db
    .selectFrom('submission_events')
    .select(['user_id', 'action'])
    .where('submission_id', '=', submissionId)
    .where('action', 'in', ['submit', 'request_reopen'])
    .orderBy('id', 'desc')
    .execute();
  const lastSubmit = events.findIndex(({ action }) => action === 'submit');
  return events.slice(0, lastSubmit + 1).map(({ user_id }) => user_id);
}

/** Someone who has left, or moved to another country, hears no more of it. */
async function findRecipients(
  db: Queries,
  { id, country }: Submission,
  isForReviewers: boolean,
): Promise<{ email: string; language: string | null }[]> {
  const users = await db
    .selectFrom('users')
    .select(['id', 'email', 'language'])
    .where('is_active', '=', 1)
    .where('hospital_id', 'is', null)
    .where(({ and, or, eb, selectFrom }) => {
      const holds = (code: Permission): ReturnType<typeof and> =>
        eb(
          'role_id',
          'in',
          selectFrom('role_permissions').select('role_id').where('code', '=', code),
        );
      const reaches = or([eb('country', '=', country), holds('all_countries')]);
      return isForReviewers ? and([reaches, holds('approve_submission')]) : reaches;
    })
    .execute();
  const askers = isForReviewers ? null : await findAskers(db, id);
  return users.filter((user) => askers?.includes(user.id) ?? true);
}

function noticeOf(request: StepRequest, countryName: string, language: string | null): MailContent {
  const { actor, action, country, year, reason, publicUrl } = request;
  const t = translatorFor(language);
  const params = { name: actor.name, country: countryName, year };
  return {
    subject: t(`mail_${action}_subject`, params),
    paragraphs: [
      t(`mail_${action}_intro`, params),
      ...(reason ? [t('mail_step_reason', { reason })] : []),
    ],
    link: {
      label: t('mail_step_link'),
      url: `${publicUrl}${PAGE}?country=${country}&year=${year}`,
    },
  };
}

/** A request goes to the country's reviewers, and their answer to those who asked. */
export async function mailStep(
  trx: Transaction,
  submission: Submission,
  request: StepRequest,
): Promise<void> {
  const isForReviewers = request.action === 'submit' || request.action === 'request_reopen';
  const countryName = await readCountryName(trx, request.country);
  for (const { email, language } of await findRecipients(trx, submission, isForReviewers)) {
    await queueMail(trx, email, noticeOf(request, countryName, language));
  }
}
