import type { PortalUser, UserEdit } from '@amc-portal/shared-sdk/contract';
import { ApiError, assertVersion } from '../../platform';
import type { Change } from '../../platform';
import { revokeAccess, setPassword } from '../auth/accounts';
import type { PasswordJudge } from '../auth/passwordJudge';
import { assertNotPresentPassword, hashNewPassword } from '../auth/passwordPolicy';
import { mailInvitation } from '../auth/passwordProofs';
import { changeAccounts, userEntry } from './changeAccounts';
import type { Manager } from './changeAccounts';
import { askToConfirmEmail, tellOldAddress } from './emailChange';
import { assertHospitalOf } from './hospitals';
import { readUser } from './queries';
import { assertNotLastAdministrator, claimEmail, grantRole, readManagedUser } from './rules';

/** Hashing is slow, so it happens before the lock is taken. */
async function hashGivenPassword(
  { database, actor }: Manager,
  judge: PasswordJudge,
  id: number,
  { password, ...edit }: UserEdit,
): Promise<string | null> {
  if (!password) return null;
  const user = await readManagedUser(database.read, actor, id);
  // The profile asks for the current password, which this call would get around.
  if (id === actor.id) throw new ApiError(422, 'user_own_password', {}, { field: 'password' });
  return hashNewPassword(judge, password, { ...user, ...edit }, 'password');
}

async function editedPlace(
  work: Change,
  manager: Manager,
  before: PortalUser,
  edit: UserEdit,
): Promise<{ role_id?: number; country?: string | null }> {
  if (edit.role === undefined && edit.country === undefined) return {};
  const { role: wanted = before.role.id, country = before.country } = edit;
  const role = await grantRole(work, manager, wanted, country);
  if (role.id !== before.role.id) assertNotLastAdministrator(before, 'role');
  return { role_id: role.id, country };
}

/** A limit stays until it is lifted in so many words, so a move to another country must name it. */
async function editedLimit(
  { trx }: Change,
  { actor }: Manager,
  before: PortalUser,
  { hospital, country = before.country }: UserEdit,
): Promise<{ hospital_id?: number | null }> {
  const stored = before.hospital?.id ?? null;
  const wanted = hospital === undefined ? stored : hospital;
  if (wanted !== stored && before.id === actor.id) {
    throw new ApiError(422, 'user_own_hospital', {}, { field: 'hospital' });
  }
  if (wanted !== null) assertNotLastAdministrator(before, 'hospital');
  await assertHospitalOf(trx, country, wanted);
  return { hospital_id: wanted };
}

export async function updateUser(
  manager: Manager,
  judge: PasswordJudge,
  id: number,
  edit: UserEdit,
): Promise<PortalUser> {
  const { actor, publicUrl, t } = manager;
  const passwordHash = await hashGivenPassword(manager, judge, id, edit);
  return changeAccounts(manager, async (work) => {
    const { trx, log } = work;
    const before = await readManagedUser(trx, actor, id);
    assertVersion(before, edit.version);
    const place = await editedPlace(work, manager, before, edit);
    const limit = await editedLimit(work, manager, before, edit);
    const { name, email: wanted = before.email } = edit;
    // An invitation confirms its own address, and a deleted user could confirm none.
    const mustConfirm = before.is_active && (!before.is_invited || passwordHash !== null);
    const email = mustConfirm ? before.email : wanted;
    const hasNewEmail = email !== before.email;
    if (hasNewEmail) {
      await claimEmail(work, actor, email);
      await revokeAccess(trx, id);
      if (!before.is_invited) await tellOldAddress(work, before, email, t);
    }
    if (edit.password && passwordHash) {
      const stored = trx.selectFrom('users').select('password_hash').where('id', '=', id);
      const { password_hash } = await stored.executeTakeFirstOrThrow();
      await assertNotPresentPassword(password_hash, edit.password, 'password');
      await setPassword(work, before, { hash: passwordHash, kind: 'initial' }, 'reset_password');
    }
    await trx
      .updateTable('users')
      .set((row) => ({ name, email, ...place, ...limit, version: row('version', '+', 1) }))
      .where('id', '=', id)
      .execute();

    if (wanted !== email) await askToConfirmEmail(work, manager, before, wanted);

    const after = await readUser(trx, actor, id);
    if (hasNewEmail && after.is_invited && after.is_active) {
      await mailInvitation(trx, after, publicUrl, t);
    }
    log(userEntry('update', after, before));
    return after;
  });
}
