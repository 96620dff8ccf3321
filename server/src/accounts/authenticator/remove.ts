import { ApiError, change, lock } from '../../platform';
import type { Actor, Change, Database } from '../../platform';
import { revokeAccess } from '../auth/accounts';
import type { Account } from '../auth/accounts';
import { changeWithAppCode } from '../auth/app/changeWithAppCode';
import type { Credentials } from '../auth/app/changeWithAppCode';
import { lockSessions } from '../auth/sessions';
import { confirmPassword } from '../profile/service';
import { readManagedUser } from '../users/rules';
import { announce } from './announce';
import { isAppRequired } from './requirement';

/** Tells whether the user had an app. */
export async function deleteApp(
  work: Change,
  account: Account,
  action: 'remove_authenticator' | 'reset_authenticator',
): Promise<boolean> {
  const { trx } = work;
  await lockSessions(trx, account.id);
  await trx.deleteFrom('recovery_codes').where('user_id', '=', account.id).execute();
  await trx.deleteFrom('authenticator_setups').where('user_id', '=', account.id).execute();
  const app = await trx
    .deleteFrom('authenticators')
    .where('user_id', '=', account.id)
    .returning('user_id')
    .executeTakeFirst();
  if (app) await announce(work, account, action);
  return Boolean(app);
}

export async function removeOwnApp(
  database: Database,
  actor: Actor,
  { password, ...given }: Credentials,
): Promise<void> {
  const account = await confirmPassword(database, actor, password, 'password');
  await changeWithAppCode(database, { account, ...given }, async (work) => {
    if (await isAppRequired(work.trx, actor.roleId)) throw new ApiError(409, 'app_kept_by_role');
    if (!(await deleteApp(work, account, 'remove_authenticator')))
      throw new ApiError(409, 'app_missing');
  });
}

/** For a lost phone, which may still be signed in. */
export function resetUsersApp(database: Database, actor: Actor, id: number): Promise<void> {
  return change(database, actor, async (work) => {
    const { trx } = work;
    await lock(trx, 'accounts');
    await readManagedUser(trx, actor, id);
    // The profile asks for the password, which this call would get around.
    if (id === actor.id) throw new ApiError(422, 'app_reset_own');
    const account = await trx
      .selectFrom('users')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    if (!(await deleteApp(work, account, 'reset_authenticator')))
      throw new ApiError(409, 'app_missing');
    await revokeAccess(trx, id);
  });
}
