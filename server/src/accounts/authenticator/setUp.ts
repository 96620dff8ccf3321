import type { AuthenticatorKey, AuthenticatorStatus } from '@amc-portal/shared-sdk/contract';
import { ApiError, change, MINUTE_MS, now, spend, timeIn } from '../../platform';
import type { Actor, Database, Queries, Transaction } from '../../platform';
import { findAccount } from '../auth/accounts';
import { clearAppCounts, setUpAllowance } from '../auth/app/appAllowances';
import { findApp, newKey, sealKey, stepOf, unsealKey } from '../auth/app/appCodes';
import { changeWithAppCode } from '../auth/app/changeWithAppCode';
import type { Credentials } from '../auth/app/changeWithAppCode';
import { countRecoveryCodes, replaceRecoveryCodes } from '../auth/app/recoveryCodes';
import { endOtherSessions, lockSessions } from '../auth/sessions';
import { readTypedCode } from '../auth/typedCode';
import { confirmPassword } from '../profile/service';
import { announce } from './announce';
import { isAppRequired } from './requirement';

const SETUP_LIFE_MS = 15 * MINUTE_MS;

export async function readStatus(db: Queries, actor: Actor): Promise<AuthenticatorStatus> {
  const app = await findApp(db, actor.id);
  const isReadable = app && unsealKey(app) !== null;
  return {
    state: isReadable ? 'on' : app ? 'unreadable' : 'off',
    is_required: await isAppRequired(db, actor.roleId),
    recovery_codes_left: await countRecoveryCodes(db, actor.id),
  };
}

export async function beginSetUp(
  database: Database,
  actor: Actor,
  { password, ...given }: Credentials,
): Promise<AuthenticatorKey> {
  const account = await confirmPassword(database, actor, password, 'password');
  const shown = newKey(account.email);
  const setup = { sealed_key: sealKey(account.id, shown.key), expires_at: timeIn(SETUP_LIFE_MS) };
  await changeWithAppCode(database, { account, ...given }, async ({ trx, log }) => {
    await trx
      .insertInto('authenticator_setups')
      .values({ user_id: account.id, ...setup })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(setup))
      .execute();
    log({
      kind: 'user',
      action: 'begin_authenticator',
      subject: actor.email,
      country: actor.country,
    });
  });
  return shown;
}

/** What began without this app must not outlast its arrival. */
async function endOtherSignIns(trx: Transaction, actor: Actor): Promise<void> {
  await endOtherSessions(trx, actor);
  await trx.deleteFrom('one_time_codes').where('user_id', '=', actor.id).execute();
}

async function takeWaitingKey(trx: Transaction, userId: number): Promise<string> {
  const setup = await trx
    .deleteFrom('authenticator_setups')
    .where('user_id', '=', userId)
    .where('expires_at', '>', now())
    .returningAll()
    .executeTakeFirst();
  const key = setup && unsealKey(setup);
  if (!key) throw new ApiError(422, 'app_setup_expired', {}, { field: 'otp' });
  return key;
}

/** Gives the recovery codes. A wrong code rolls back, and so leaves the key waiting. */
export async function confirmSetUp(
  database: Database,
  actor: Actor,
  typed: string,
): Promise<string[]> {
  await spend(database, [setUpAllowance(actor.id)]);
  return change(database, actor, async (work) => {
    const { trx } = work;
    await lockSessions(trx, actor.id);
    const account = await findAccount(trx, actor.id);
    if (!account) throw new ApiError(401, 'session_expired');
    const key = await takeWaitingKey(trx, actor.id);
    const step = stepOf(key, readTypedCode(typed));
    if (step === null) throw new ApiError(422, 'app_first_code_wrong', {}, { field: 'otp' });

    const app = { sealed_key: sealKey(actor.id, key), last_step: step };
    await trx
      .insertInto('authenticators')
      .values({ user_id: actor.id, ...app })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(app))
      .execute();
    await endOtherSignIns(trx, actor);
    await clearAppCounts(trx, actor.id);
    await announce(work, account, 'add_authenticator');
    return replaceRecoveryCodes(trx, actor.id);
  });
}

export async function renewRecoveryCodes(
  database: Database,
  actor: Actor,
  { password, ...given }: Credentials,
): Promise<string[]> {
  const account = await confirmPassword(database, actor, password, 'password');
  return changeWithAppCode(database, { account, ...given }, async (work) => {
    if (!(await findApp(work.trx, actor.id))) throw new ApiError(409, 'app_missing');
    await announce(work, account, 'renew_recovery_codes');
    return replaceRecoveryCodes(work.trx, actor.id);
  });
}
