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

export type Permission =
  `${PermissionAction}_${PermissionArea}` | (typeof SINGLE_PERMISSIONS)[number];

export const PERMISSIONS: readonly Permission[] = [
  ...PERMISSION_AREAS.flatMap((area) =>
    PERMISSION_ACTIONS.map((action): Permission => `${action}_${area}`),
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
export function implicitPermissions(roleName: string): Permission[] {
  const everyone: Permission[] = ['view_contact', 'view_dashboard'];
  const reviewers: Permission[] = [...everyone, 'view_countrycomparison', 'view_extractdata'];
  if (roleName === ROLE_NAMES.administrator) return [...reviewers, 'view_glassdatamanagement'];
  return roleName === ROLE_NAMES.focalPoint ? reviewers : everyone;
}
