import type { NewUser, PortalUser } from '@amc-portal/shared-sdk/contract';
import type { Change } from '../../platform';
import { mailInvitation } from '../auth/passwordProofs';
import { userEntry } from './changeAccounts';
import type { Manager } from './changeAccounts';
import { readUser } from './queries';
import { grantRole } from './rules';

/**
 * Brings back the deleted user who has this address, if there is one, in the country and role that
 * were approved. Anyone can ask in another's name, so the old password goes and an invitation is mailed.
 */
export async function readmitUser(
  work: Change,
  manager: Manager,
  { email, name, country, role }: Pick<NewUser, 'email' | 'name' | 'role'> & { country: string },
): Promise<PortalUser | undefined> {
  const { trx } = work;
  const deleted = await trx
    .selectFrom('users')
    .select('id')
    .where('email', '=', email)
    .where('is_active', '=', 0)
    .executeTakeFirst();
  if (!deleted) return undefined;

  const granted = await grantRole(work, manager, role, country);
  await trx
    .updateTable('users')
    .set((row) => ({
      name,
      country,
      role_id: granted.id,
      hospital_id: null,
      password_hash: null,
      is_active: 1,
      version: row('version', '+', 1),
    }))
    .where('id', '=', deleted.id)
    .execute();
  const user = await readUser(trx, manager.actor, deleted.id);
  await mailInvitation(trx, user, manager.publicUrl, manager.t);
  // Without what the user was before, which may be another country's business.
  work.log(userEntry('restore', user));
  return user;
}
