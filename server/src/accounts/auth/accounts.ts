import type { Selectable } from 'kysely';
import { clearAccountCounts } from '../../platform';
import type { Change, Queries, Schema, Transaction } from '../../platform';
import { termsOf } from './initialPasswords';
import type { PasswordKind } from './initialPasswords';
import { endAllSessions, lockSessions } from './sessions';

export type Account = Selectable<Schema['users']>;

/** An active user, by id or by e-mail address. */
export function findAccount(db: Queries, idOrEmail: number | string): Promise<Account | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where(typeof idOrEmail === 'number' ? 'id' : 'email', '=', idOrEmail)
    .where('is_active', '=', 1)
    .executeTakeFirst();
}

/** Holds the account's lock, and tells whether the password that was checked is still its own. */
export async function lockIfUnchanged(trx: Transaction, account: Account): Promise<boolean> {
  await lockSessions(trx, account.id);
  const current = await findAccount(trx, account.id);
  return current?.password_hash === account.password_hash && current.email === account.email;
}

/** Ends every sign-in, code and link of a user. */
export async function revokeAccess(trx: Transaction, userId: number): Promise<void> {
  await endAllSessions(trx, userId);
  await trx.deleteFrom('one_time_codes').where('user_id', '=', userId).execute();
  await trx.deleteFrom('password_proofs').where('user_id', '=', userId).execute();
  await trx.deleteFrom('email_changes').where('user_id', '=', userId).execute();
}

export async function setPassword(
  { trx, log }: Change,
  { id, email, country }: Pick<Account, 'id' | 'email' | 'country'>,
  { hash, kind }: { hash: string; kind: PasswordKind },
  action: 'change_password' | 'reset_password',
): Promise<void> {
  await revokeAccess(trx, id);
  await trx
    .updateTable('users')
    .set({ password_hash: hash, ...termsOf(kind) })
    .where('id', '=', id)
    .execute();
  await clearAccountCounts(trx, email);
  log({ kind: 'user', action, subject: email, country });
}
