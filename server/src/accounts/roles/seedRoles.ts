import { PERMISSION_ACTIONS, PERMISSIONS, ROLE_NAMES } from '@amc-portal/shared-sdk/contract';
import type { Permission, PermissionArea } from '@amc-portal/shared-sdk/contract';
import type { Transaction } from '../../platform';

function everyAction(...areas: PermissionArea[]): Permission[] {
  return areas.flatMap((area) =>
    PERMISSION_ACTIONS.map((action): Permission => `${action}_${area}`),
  );
}

function viewOnly(...areas: PermissionArea[]): Permission[] {
  return areas.map((area): Permission => `view_${area}`);
}

const DATA_MANAGER: Permission[] = [
  ...everyAction('glassproductdata', 'glassformproductdata', 'glassdatamanagement'),
  ...everyAction('totalpopulation', 'graphnoterecord'),
  ...viewOnly('antibacterialsatc', 'atcddd', 'aware', 'combinationproduct', 'conversion', 'unit'),
  ...viewOnly('resources', 'faq', 'contact'),
  'change_submission',
  'view_extractdata',
  'view_countrycomparison',
];

const SEEDED_ROLES: Record<string, readonly Permission[]> = {
  [ROLE_NAMES.administrator]: PERMISSIONS,
  [ROLE_NAMES.focalPoint]: [
    ...DATA_MANAGER,
    ...everyAction('user', 'province'),
    'view_deletelog',
    'approve_submission',
  ],
  [ROLE_NAMES.dataManager]: DATA_MANAGER,
};

export async function seedRoles(trx: Transaction): Promise<void> {
  for (const [name, codes] of Object.entries(SEEDED_ROLES)) {
    const role = await trx
      .insertInto('roles')
      .values({ name })
      .returning('id')
      .executeTakeFirstOrThrow();
    await trx
      .insertInto('role_permissions')
      .values(codes.map((code) => ({ role_id: role.id, code })))
      .execute();
  }
}
