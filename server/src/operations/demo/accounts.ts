import { ROLE_NAMES } from '@amc-portal/shared-sdk/contract';

export const ADMINISTRATOR_EMAIL = 'admin@example.org';
export const STAFF_COUNTRY = 'NPL';

export const STAFF = [
  { role: ROLE_NAMES.focalPoint, email: 'focal-point@example.org' },
  { role: ROLE_NAMES.dataManager, email: 'data-manager@example.org' },
];

export const HOSPITAL_USER = { role: 'Hospital user', email: 'hospital@example.org' };

export const ACCOUNTS = [
  { role: ROLE_NAMES.administrator, email: ADMINISTRATOR_EMAIL },
  ...STAFF,
  HOSPITAL_USER,
];
