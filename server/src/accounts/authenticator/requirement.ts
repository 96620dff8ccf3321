import { ApiError, change, compileOnce, holdsAll, lock, toBit } from '../../platform';
import type { Actor, Database, Queries } from '../../platform';
import { findApp } from '../auth/app/appCodes';
import { readRole } from '../roles/queries';

const readRule = compileOnce((db, roleId: number) =>
  db.selectFrom('roles').select('requires_authenticator').where('id', '=', roleId),
);

export async function isAppRequired(db: Queries, roleId: number): Promise<boolean> {
  const [role] = await readRule(db, roleId);
  return role?.requires_authenticator === 1;
}

/** Asked at every call, so it holds for sign-ins and API tokens that are older than the rule. */
export async function holdBackWithoutApp(db: Queries, actor: Actor): Promise<Actor> {
  if (!(await isAppRequired(db, actor.roleId)) || (await findApp(db, actor.id))) return actor;
  return { ...actor, permissions: new Set(), lacksRequiredApp: true };
}

export function setAppRequired(
  database: Database,
  actor: Actor,
  roleId: number,
  isRequired: boolean,
): Promise<void> {
  return change(database, actor, async ({ trx, log }) => {
    await lock(trx, 'accounts');
    const { name, permissions } = await readRole(trx, actor, roleId);
    if (
      !holdsAll(
        actor,
        permissions.map(({ codename }) => codename),
      )
    ) {
      throw new ApiError(403, 'role_holds_more', { name });
    }
    await trx
      .updateTable('roles')
      .set({ requires_authenticator: toBit(isRequired) })
      .where('id', '=', roleId)
      .execute();
    const action = isRequired ? 'require_authenticator' : 'waive_authenticator';
    log({ kind: 'role', action, subject: name, country: null });
  });
}
