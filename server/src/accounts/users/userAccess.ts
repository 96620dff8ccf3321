import type { PortalUser } from '@amc-portal/shared-sdk/contract';
import { ApiError, toBit } from '../../platform';
import type { Actor, Change } from '../../platform';
import { revokeAccess } from '../auth/accounts';
import { mailInvitation } from '../auth/passwordProofs';
import { changeAccounts, userEntry } from './changeAccounts';
import type { Manager } from './changeAccounts';
import { closeRequest } from './closeRequest';
import { readUser } from './queries';
import { assertNotLastAdministrator, readManagedUser } from './rules';

function assertActive({ is_active, name }: PortalUser): void {
  if (!is_active) throw new ApiError(409, 'user_is_deleted', { name });
}

async function setActive(
  { trx, log }: Change,
  actor: Actor,
  before: PortalUser,
  isActive: boolean,
): Promise<PortalUser> {
  await trx
    .updateTable('users')
    .set((row) => ({ is_active: toBit(isActive), version: row('version', '+', 1) }))
    .where('id', '=', before.id)
    .execute();
  const after = await readUser(trx, actor, before.id);
  log(userEntry(isActive ? 'restore' : 'delete', after, before));
  return after;
}

export function deleteUser(manager: Manager, id: number): Promise<PortalUser> {
  return changeAccounts(manager, async (work) => {
    const user = await readManagedUser(work.trx, manager.actor, id);
    assertActive(user);
    assertNotLastAdministrator(user);
    await revokeAccess(work.trx, id);
    return setActive(work, manager.actor, user, false);
  });
}

export function restoreUser(manager: Manager, id: number): Promise<PortalUser> {
  const { actor, publicUrl, t } = manager;
  return changeAccounts(manager, async (work) => {
    const user = await readManagedUser(work.trx, actor, id);
    if (user.is_active) throw new ApiError(409, 'user_not_deleted', { name: user.name });
    if (!user.country && !user.has_all_countries) {
      throw new ApiError(409, 'user_restore_needs_country', { name: user.name });
    }
    await closeRequest(work, user.email, 'delete');
    // Deletion ended the link of the first invitation.
    if (user.is_invited) await mailInvitation(work.trx, user, publicUrl, t);
    return setActive(work, actor, user, true);
  });
}

export function inviteAgain(manager: Manager, id: number): Promise<PortalUser> {
  const { actor, publicUrl, t } = manager;
  return changeAccounts(manager, async ({ trx, log }) => {
    const user = await readManagedUser(trx, actor, id);
    assertActive(user);
    if (!user.is_invited) throw new ApiError(409, 'user_has_password', { name: user.name });
    await mailInvitation(trx, user, publicUrl, t);
    log(userEntry('invite', user, user));
    return user;
  });
}
