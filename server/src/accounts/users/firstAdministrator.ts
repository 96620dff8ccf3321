import { PASSWORD_LENGTH, ROLE_NAMES } from '@amc-portal/shared-sdk/contract';
import { migrate, now, StartupError } from '../../platform';
import type { Database, Paths, Settings, Transaction } from '../../platform';
import { termsOf } from '../auth/initialPasswords';
import { startPasswordJudge } from '../auth/passwordJudge';
import { hasAllowedLength } from '../auth/passwordPolicy';
import { hashPassword, randomPassword } from '../auth/passwords';

export interface FirstAdministrator {
  email: string;
  /** Null when the settings gave the password. */
  generatedPassword: string | null;
}

const CURE = 'Use a few unrelated words, or leave it unset to get a random password.';
const REASONS = {
  password_common: 'is too common or too easy to guess',
  password_personal: "leans on the administrator's name or address",
  password_about_portal: "leans on the portal's name or subject",
};

/** Once a user exists the setting has no effect, and so stops no start. */
export async function checkAdminPassword(
  database: Database,
  { adminEmail, adminPassword: password }: Settings,
  { buildDir }: Paths,
): Promise<void> {
  if (!password) return;
  await migrate(database);
  if (await database.read.selectFrom('users').select('id').limit(1).executeTakeFirst()) return;
  if (!hasAllowedLength(password)) {
    const { least, most } = PASSWORD_LENGTH;
    throw new StartupError(
      `AMC_ADMIN_PASSWORD must be ${least} to ${most} characters long. ${CURE}`,
    );
  }
  const judge = startPasswordJudge(buildDir);
  const weakness = await judge
    .findWeakness({ password, details: [adminEmail] })
    .finally(() => judge.close());
  if (weakness) throw new StartupError(`AMC_ADMIN_PASSWORD ${REASONS[weakness]}. ${CURE}`);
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
      ...termsOf(adminPassword ? 'own' : 'initial'),
      role_id: trx.selectFrom('roles').select('id').where('name', '=', ROLE_NAMES.administrator),
      created_at: now(),
    })
    .execute();
  return { email, generatedPassword: adminPassword ? null : password };
}
