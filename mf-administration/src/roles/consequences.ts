import type { Role } from '@amc-portal/shared-sdk/contract';
import { implicitPermissions, type Permission } from '@amc-portal/shared-sdk/permissions';

export interface Consequence {
  kind: 'cannotManage' | 'oneCountry' | 'ownLoss';
  /** Whose users it affects. */
  role: string;
  /** The role whose users they can no longer manage. */
  team?: string;
}

const MANAGING: Permission[] = ['add_user', 'change_user', 'delete_user'];

/** Nobody manages a user who holds a permission that they lack. */
function manages(own: Permission[], theirs: Permission[]): boolean {
  return MANAGING.some((code) => own.includes(code)) && theirs.every((code) => own.includes(code));
}

/** What giving `edited` these codes would take from anyone, beyond the boxes that were cleared. */
export function findConsequences(
  edited: Role,
  codes: Permission[],
  roles: Role[],
  ownRole: string | undefined,
): Consequence[] {
  const before = (role: Role): Permission[] => role.permissions.map(({ codename }) => codename);
  const after = (role: Role): Permission[] =>
    role.id === edited.id ? [...codes, ...implicitPermissions(role.name)] : before(role);
  const lost = before(edited).filter((code) => !after(edited).includes(code));

  const found: Consequence[] = [];
  for (const role of roles.filter((one) => MANAGING.some((code) => after(one).includes(code)))) {
    for (const team of roles) {
      if (manages(before(role), before(team)) && !manages(after(role), after(team))) {
        found.push({ kind: 'cannotManage', role: role.name, team: team.name });
      }
    }
  }
  if (lost.includes('all_countries') && edited.user_count > 0) {
    found.push({ kind: 'oneCountry', role: edited.name });
  }
  if (lost.length > 0 && edited.name === ownRole)
    found.push({ kind: 'ownLoss', role: edited.name });
  return found;
}
