import type { Permission } from '@amc-portal/shared-sdk/contract';
import {
  PERMISSION_ACTIONS,
  PERMISSION_AREAS,
  SINGLE_PERMISSIONS,
} from '@amc-portal/shared-sdk/permissions';
import { useTexts as useRoleTexts } from '../roles/texts';
import { useTexts } from './texts';

interface NamedPermission {
  value: Permission;
  label: string;
}

/** Gives codes the words and the order that they have on the page of roles. */
export function usePermissionNames(): (codes: Permission[]) => NamedPermission[] {
  const t = useTexts();
  const roles = useRoleTexts();
  const all: NamedPermission[] = [
    { value: 'own_hospital', label: t('ownHospital') },
    ...SINGLE_PERMISSIONS.map((value) => ({ value, label: roles(`singles.${value}`) })),
    ...PERMISSION_AREAS.flatMap((area) =>
      PERMISSION_ACTIONS.map((action) => ({
        value: `${action}_${area}` as const,
        label: roles('manage.cell', {
          area: roles(`areas.${area}`),
          action: roles(`actions.${action}`),
        }),
      })),
    ),
  ];
  return (codes) => all.filter(({ value }) => codes.includes(value));
}
