export const PERMISSION_ACTIONS = ['view', 'add', 'change', 'delete'] as const;
export type PermissionAction = (typeof PERMISSION_ACTIONS)[number];

export const PERMISSION_AREAS = [
  'country',
  'role',
  'user',
  'province',
  'glassproductdata',
  'glassformproductdata',
  'glassdatamanagement',
  'totalpopulation',
  'graphnoterecord',
  'antibacterialsatc',
  'atcddd',
  'aware',
  'combinationproduct',
  'conversion',
  'unit',
  'resources',
  'faq',
  'contact',
] as const;
export type PermissionArea = (typeof PERMISSION_AREAS)[number];

/** Codes that belong to no area. */
export const SINGLE_PERMISSIONS = [
  'all_countries',
  'change_permission',
  'view_deletelog',
  'change_submission',
  'approve_submission',
  'view_extractdata',
  'view_countrycomparison',
  'view_dashboard',
] as const;

export type RolePermission =
  | `${PermissionAction}_${PermissionArea}`
  | (typeof SINGLE_PERMISSIONS)[number];

/** No role can hold `own_hospital`. It comes with a user's limit to one hospital. */
export type Permission = RolePermission | 'own_hospital';

/** All that a user who is limited to one hospital holds, whatever their role. */
export const HOSPITAL_PERMISSIONS: readonly Permission[] = [
  'own_hospital',
  'view_contact',
  'view_dashboard',
];

export const PERMISSIONS: readonly RolePermission[] = [
  ...PERMISSION_AREAS.flatMap((area) =>
    PERMISSION_ACTIONS.map((action): RolePermission => `${action}_${area}`),
  ),
  ...SINGLE_PERMISSIONS,
];

/** Dashboards go by these names. */
export const ROLE_NAMES = {
  administrator: 'Administrator',
  focalPoint: 'Country Focal Point',
  dataManager: 'Data Manager',
} as const;

/** The codes that a role holds by its name, whatever is stored for it. */
export function implicitPermissions(roleName: string): RolePermission[] {
  const everyone: RolePermission[] = ['view_contact', 'view_dashboard'];
  const reviewers: RolePermission[] = [...everyone, 'view_countrycomparison', 'view_extractdata'];
  if (roleName === ROLE_NAMES.administrator) return [...reviewers, 'view_glassdatamanagement'];
  return roleName === ROLE_NAMES.focalPoint ? reviewers : everyone;
}
