import { holdsAll } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { readPermissions } from './readPermissions';

export interface JudgedRole {
  id: number;
  name: string;
  needsCountry: boolean;
  /** The actor holds each of its codes, so may give it and may change those who have it. */
  isWithinOwn: boolean;
}

export async function judgeRoles(db: Queries, actor: Actor): Promise<JudgedRole[]> {
  const judged: JudgedRole[] = [];
  for (const role of await db.selectFrom('roles').select(['id', 'name']).execute()) {
    const codes = await readPermissions(db, role);
    judged.push({
      ...role,
      needsCountry: !codes.has('all_countries'),
      isWithinOwn: holdsAll(actor, codes),
    });
  }
  return judged;
}
