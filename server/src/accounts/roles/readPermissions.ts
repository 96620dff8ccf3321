import { implicitPermissions } from '@amc-portal/shared-sdk/contract';
import type { Permission } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';

/** The stored codes of a role, with those that it holds by its name. */
export async function readPermissions(
  db: Queries,
  role: { id: number; name: string },
): Promise<Set<Permission>> {
  const stored = await db
    .selectFrom('role_permissions')
    .select('code')
    .where('role_id', '=', role.id)
    .execute();
  return new Set([...stored.map(({ code }) => code), ...implicitPermissions(role.name)]);
}
