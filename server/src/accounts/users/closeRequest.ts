import type { Change } from '../../platform';

/** Takes an address's request off the pending list, if it has one. */
export async function closeRequest(
  { trx, log }: Change,
  email: string,
  action: 'approve' | 'decline' | 'delete',
  after?: unknown,
): Promise<void> {
  const before = await trx
    .deleteFrom('access_requests')
    .where('email', '=', email)
    .returning(['name', 'email', 'country', 'reason'])
    .executeTakeFirst();
  if (!before) return;
  log({ kind: 'access_request', action, subject: email, country: before.country, before, after });
}
