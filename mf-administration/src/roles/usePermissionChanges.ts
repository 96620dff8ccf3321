import type { Role } from '@amc-portal/shared-sdk/contract';
import {
  PERMISSION_ACTIONS,
  PERMISSION_AREAS,
  SINGLE_PERMISSIONS,
} from '@amc-portal/shared-sdk/permissions';
import { useTexts } from './texts';

function holds(role: Role | undefined, code: string): boolean {
  return role?.permissions.some(({ codename }) => codename === code) ?? false;
}

/** A line for each permission that a role has gained or lost between two of its versions. */
export function usePermissionChanges(
  before: Role | undefined,
  after: Role | undefined,
): { label: string; text: string } {
  const t = useTexts();
  const named = [
    ...PERMISSION_AREAS.flatMap((area) =>
      PERMISSION_ACTIONS.map((action) => ({
        code: `${action}_${area}`,
        name: t('manage.cell', { area: t(`areas.${area}`), action: t(`actions.${action}`) }),
      })),
    ),
    ...SINGLE_PERMISSIONS.map((code) => ({ code, name: t(`singles.${code}`) })),
  ];
  const lines = named
    .filter(({ code }) => holds(before, code) !== holds(after, code))
    .map(({ code, name }) =>
      t(holds(after, code) ? 'manage.nowGiven' : 'manage.nowTaken', { name }),
    );
  return { label: t('permissions'), text: lines.join('\n') };
}
