import type {
  AccessRequest,
  ListQuery,
  NewUser,
  PortalUser,
} from '@amc-portal/shared-sdk/contract';
import {
  assertCountry,
  found,
  listedCountry,
  queueMail,
  readCountryNames,
  readPage,
  translatorFor,
} from '../../platform';
import type { Actor, Page, Queries } from '../../platform';
import { changeAccounts } from '../users/changeAccounts';
import type { Manager } from '../users/changeAccounts';
import { closeRequest } from '../users/closeRequest';
import { insertUser } from '../users/createUser';
import { readmitUser } from '../users/readmitUser';

export async function listRequests(
  db: Queries,
  actor: Actor,
  query: ListQuery,
): Promise<Page<AccessRequest>> {
  const country = listedCountry(actor);
  const all = db.selectFrom('access_requests').selectAll();
  return readPage(country ? all.where('country', '=', country) : all, query, {
    search: ['name', 'email', 'country', 'reason'],
    times: ['created_at'],
    named: { country: await readCountryNames(db, actor.language) },
    orderings: { name: 'name', email: 'email', country: 'country', created_at: 'created_at' },
    defaultOrdering: 'created_at',
    tieBreaker: 'id',
  });
}

async function findRequest(
  db: Queries,
  actor: Actor,
  id: number,
): Promise<AccessRequest & { language: string | null }> {
  const stored = db.selectFrom('access_requests').selectAll().where('id', '=', id);
  const request = found(await stored.executeTakeFirst());
  assertCountry(actor, request.country);
  return request;
}

export function approveRequest(
  manager: Manager,
  id: number,
  role: NewUser['role'],
): Promise<PortalUser> {
  return changeAccounts(manager, async (work) => {
    const { email, name, country } = await findRequest(work.trx, manager.actor, id);
    await closeRequest(work, email, 'approve');
    const user = { email, name, country, role };
    return (await readmitUser(work, manager, user)) ?? insertUser(work, manager, user, null);
  });
}

export function declineRequest(manager: Manager, id: number, note = ''): Promise<void> {
  return changeAccounts(manager, async (work) => {
    const { email, language } = await findRequest(work.trx, manager.actor, id);
    const t = translatorFor(language);
    await closeRequest(work, email, 'decline', note ? { note } : undefined);
    // Nobody has verified the address, so the mail repeats nothing that the visitor typed.
    await queueMail(work.trx, email, {
      subject: t('mail_access_declined_subject'),
      paragraphs: [t('mail_access_declined_intro'), note, t('mail_access_declined_ignore')].filter(
        Boolean,
      ),
    });
  });
}
