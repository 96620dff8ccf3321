import type { Language, Profile } from '@amc-portal/shared-sdk/contract';
import { API_PREFIX, ApiError, change, refund, spend, toBit } from '../../platform';
import type { Actor, Database, Queries } from '../../platform';
import { findAccount, setPassword } from '../auth/accounts';
import type { Account } from '../auth/accounts';
import { confirmAllowance } from '../auth/allowances';
import { changeWithAppCode } from '../auth/app/changeWithAppCode';
import type { Credentials } from '../auth/app/changeWithAppCode';
import type { PasswordJudge } from '../auth/passwordJudge';
import { assertNotPresentPassword, hashNewPassword } from '../auth/passwordPolicy';
import { isPasswordRight } from '../auth/passwords';

export async function readProfile(db: Queries, actor: Actor): Promise<Profile> {
  const { key, is_two_step, has_initial_password, ...user } = await db
    .selectFrom('users')
    .leftJoin('profile_pictures', 'profile_pictures.user_id', 'users.id')
    .select(['id', 'email', 'name', 'country', 'language', 'is_two_step', 'key'])
    .select('has_initial_password')
    .where('id', '=', actor.id)
    .executeTakeFirstOrThrow();
  const permissions = [...actor.permissions].map((codename) => ({ codename }));
  return {
    ...user,
    profile_pic: key && `${API_PREFIX}auth/userprofile-picture/${key}/`,
    enable_2fa: is_two_step === 1,
    has_initial_password: has_initial_password === 1,
    must_set_up_authenticator: actor.lacksRequiredApp === true,
    role: { name: actor.roleName, permissions },
  };
}

export function updateProfile(
  database: Database,
  actor: Actor,
  { before: edited, ...after }: { name?: string; language?: Language; before?: { name: string } },
): Promise<void> {
  return change(database, actor, async ({ trx, log }) => {
    const { name, language } = await readProfile(trx, actor);
    let update = trx
      .updateTable('users')
      .set((column) => ({ ...after, version: column('version', '+', after.name ? 1 : 0) }))
      .where('id', '=', actor.id);
    if (edited) update = update.where('name', '=', edited.name);
    if (!(await update.returning('id').executeTakeFirst())) throw new ApiError(409, 'stale_edit');
    const before = { name, language };
    log({
      kind: 'user',
      action: 'update',
      subject: actor.email,
      country: actor.country,
      before,
      after: { ...before, ...after },
    });
  });
}

/** A wrong password here is invalid content, not a 401, which would end the sign-in. */
export async function confirmPassword(
  database: Database,
  actor: Actor,
  password: string,
  field: string,
): Promise<Account> {
  const allowances = [confirmAllowance(actor.email)];
  await spend(database, allowances);
  const account = await findAccount(database.read, actor.id);
  if (!account || !(await isPasswordRight(account.password_hash, password))) {
    throw new ApiError(422, 'password_wrong', {}, { field });
  }
  await refund(database, allowances);
  return account;
}

interface PasswordChange extends Omit<Credentials, 'password'> {
  old_password: string;
  new_password: string;
}

export async function changePassword(
  database: Database,
  judge: PasswordJudge,
  actor: Actor,
  { old_password, new_password, ...given }: PasswordChange,
): Promise<void> {
  const account = await confirmPassword(database, actor, old_password, 'old_password');
  const passwordHash = await hashNewPassword(judge, new_password, account, 'new_password');
  await assertNotPresentPassword(account.password_hash, new_password, 'new_password');
  await changeWithAppCode(database, { account, ...given }, async (work) => {
    await setPassword(work, account, { hash: passwordHash, kind: 'own' }, 'change_password');
  });
}

export async function setTwoStep(
  database: Database,
  actor: Actor,
  { password, enable_2fa, ...given }: Credentials & { enable_2fa?: boolean },
): Promise<void> {
  const account = await confirmPassword(database, actor, password, 'password');
  const wasOn = account.is_two_step === 1;
  const isOn = enable_2fa ?? !wasOn;
  await changeWithAppCode(database, { account, ...given }, async ({ trx, log }) => {
    await trx
      .updateTable('users')
      .set({ is_two_step: toBit(isOn) })
      .where('id', '=', actor.id)
      .execute();
    const entry = { subject: actor.email, country: actor.country, before: { enable_2fa: wasOn } };
    log({ kind: 'user', action: 'update', ...entry, after: { enable_2fa: isOn } });
  });
}
