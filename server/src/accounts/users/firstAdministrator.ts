import { ROLE_NAMES } from '@amc-portal/shared-sdk/contract';
import { now } from '../../platform';
import type { Settings, Transaction } from '../../platform';
import { hashPassword, randomPassword } from '../auth/passwords';

export interface FirstAdministrator {
  email: string;
  /** Null when the settings gave the password. */
  generatedPassword: string | null;
}

export async function createFirstAdministrator(
  trx: Transaction,
  { adminEmail, adminPassword }: Settings,
): Promise<FirstAdministrator> {
  const email = adminEmail.toLowerCase();
  const password = adminPassword ?? randomPassword();
  await trx
    .insertInto('users')
    .values({
      email,
      name: ROLE_NAMES.administrator,
      password_hash: await hashPassword(password),
      role_id: trx.selectFrom('roles').select('id').where('name', '=', ROLE_NAMES.administrator),
      created_at: now(),
    })
    .execute();
  return { email, generatedPassword: adminPassword ? null : password };
}
