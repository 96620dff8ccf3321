import { implicitPermissions } from '@amc-portal/shared-sdk/contract';
import type { Permission } from '@amc-portal/shared-sdk/contract';
import { compileOnce } from '../../platform';
import type { Queries } from '../../platform';

const readCodes = compileOnce((db, roleId: number) =>
  db.selectFrom('role_permissions').select('code').where('role_id', '=', roleId),
);

/** The stored codes of a role, with those that it holds by its name. */
export async function readPermissions(
  db: Queries,
  role: { id: number; name: string },
): Promise<Set<Permission>> {
  const stored = await readCodes(db, role.id);
  return new Set([...stored.map(({ code }) => code), ...implicitPermissions(role.name)]);
}
