import { ADMIN_EMAIL, ADMIN_PASSWORD, expect } from '../../support';
import { callPortal, type Answer } from '../../support/callPortal';

export interface Site {
  url: string;
}

export interface Tokens {
  access: string;
  refresh: string;
}

export async function tokensFrom(site: Site, email = ADMIN_EMAIL): Promise<Tokens> {
  const body = { email, password: ADMIN_PASSWORD };
  const { outcome, body: reply } = await callPortal(site, 'POST auth/user-login/', { body });
  if (!reply.token) throw new Error(`The sign-in was answered with ${outcome}`);
  return reply.token;
}

/** Without a password, the user is mailed an invitation. */
export function addUser(
  site: Site,
  token: string,
  email: string,
  password?: string,
): Promise<Answer<'POST auth/user-create/'>> {
  const body = { email, password, name: 'Invented', role: 'Data Manager', country: 'NPL' };
  return callPortal(site, 'POST auth/user-create/', { token, body });
}

export function upload(
  site: Site,
  token: string,
  country: string,
  file: File,
  language = 'en',
): Promise<Answer<'POST aggregate-data/create/'>> {
  const form = { country, aggregated_file: file };
  const headers = { 'accept-language': language };
  return callPortal(site, 'POST aggregate-data/create/', { token, form, headers });
}

/** Sets the oral dose of the substance in `uniformSales`. */
export async function setDose(site: Site, token: string, grams: number): Promise<string> {
  const query = { search: 'J01CA04' };
  const doses = await callPortal(site, 'GET data-upload/atcddd-data-list/', { token, query });
  const id = doses.body.results.find(({ roa }) => roa === 'O')?.id;
  const parts = { token, id, body: { ddd: grams } };
  return (await callPortal(site, 'PUT data-upload/atcddd-data-update/{id}/', parts)).outcome;
}

export async function mailsWaiting(site: Site, token: string): Promise<number | undefined> {
  return (await callPortal(site, 'GET system/status/', { token })).body.data?.mail.waiting;
}

/** What a country holds, by each of the places in which an import leaves something. */
export async function storedFor(
  site: Site,
  token: string,
  country: string,
): Promise<{ uploads: number; logged: number; rows: number; ddd: number }> {
  const parts = { token, query: { input_country: country } };
  const [uploads, logged, rows, years] = await Promise.all([
    callPortal(site, 'GET aggregate-data/upload-data-detail/', parts),
    callPortal(site, 'GET system/all-history/', { token, query: { country, kind: 'upload' } }),
    callPortal(site, 'GET aggregate-data/list/', parts),
    callPortal(site, 'GET glass-data/submission-list/', { token, query: { country } }),
  ]);
  for (const { outcome } of [uploads, logged, rows, years]) expect(outcome).toBe('200');
  return {
    uploads: uploads.body.count,
    logged: logged.body.count,
    rows: rows.body.count,
    ddd: Math.round(years.body.results.reduce((sum, { figures }) => sum + (figures.ddd ?? 0), 0)),
  };
}
