import type { NewUser, PortalUser } from '@amc-portal/shared-sdk/contract';
import { listedCountry, now } from '../../platform';
import type { Change } from '../../platform';
import { termsOf } from '../auth/initialPasswords';
import type { PasswordJudge } from '../auth/passwordJudge';
import { hashNewPassword } from '../auth/passwordPolicy';
import { mailInvitation } from '../auth/passwordProofs';
import { changeAccounts, userEntry } from './changeAccounts';
import type { Manager } from './changeAccounts';
import { assertHospitalOf } from './hospitals';
import { readUser } from './queries';
import { claimEmail, grantRole } from './rules';

/** A user without a password is invited. Staff who name no country mean their own. */
export async function insertUser(
  work: Change,
  manager: Manager,
  { email, name, hospital = null, ...given }: Omit<NewUser, 'password'>,
  passwordHash: string | null,
): Promise<PortalUser> {
  const { actor, publicUrl, t } = manager;
  const country = given.country === undefined ? listedCountry(actor) : given.country;
  const role = await grantRole(work, manager, given.role, country);
  await assertHospitalOf(work.trx, country, hospital);
  await claimEmail(work, actor, email);
  const { id } = await work.trx
    .insertInto('users')
    .values({
      email,
      name,
      country,
      hospital_id: hospital,
      role_id: role.id,
      password_hash: passwordHash,
      ...(passwordHash && termsOf('initial')),
      created_at: now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const user = await readUser(work.trx, actor, id);
  if (user.is_invited) await mailInvitation(work.trx, user, publicUrl, t);
  work.log(userEntry('create', user));
  return user;
}

export async function createUser(
  manager: Manager,
  judge: PasswordJudge,
  { password, ...user }: NewUser,
): Promise<PortalUser> {
  const owner = { country: manager.actor.country, ...user };
  const passwordHash = password ? await hashNewPassword(judge, password, owner, 'password') : null;
  return changeAccounts(manager, (work) => insertUser(work, manager, user, passwordHash));
}
