import { findAccount, hashPassword, randomPassword, setPassword } from '../../accounts';
import { change, migrate, StartupError } from '../../platform';
import type { Database } from '../../platform';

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
