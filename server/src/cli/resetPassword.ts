import { change } from '../activity/change';
import { findAccount, setPassword } from '../auth/accounts';
import { hashPassword, randomPassword } from '../auth/passwords';
import type { Database } from '../database/database';
import { migrate } from '../database/migrate';
import { StartupError } from '../settings/StartupError';

/** For someone who cannot get a code by mail, so it turns two-step sign-in off too. */
export async function resetPassword(database: Database, email: string): Promise<string> {
  await migrate(database);
  const account = await findAccount(database.read, email.trim().toLowerCase());
  if (!account) throw new StartupError(`No active user has the address ${email}.`);

  const password = randomPassword();
  const passwordHash = await hashPassword(password);
  await change(database, null, async (work) => {
    await setPassword(work, account, passwordHash, 'reset_password');
    await work.trx
      .updateTable('users')
      .set({ is_two_step: 0 })
      .where('id', '=', account.id)
      .execute();
  });
  return [
    'The password is reset, all sign-ins are ended, and two-step sign-in is off.',
    `  E-mail:   ${account.email}`,
    `  Password: ${password}`,
  ].join('\n');
}
