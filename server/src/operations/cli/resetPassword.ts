import {
  deleteApp,
  findAccount,
  hashPassword,
  INITIAL_PASSWORD_DAYS,
  randomPassword,
  setPassword,
} from '../../accounts';
import { change, loadMessages, migrate, StartupError } from '../../platform';
import type { Database } from '../../platform';
import { MESSAGES } from '../app/messages';

/** For someone who is locked out, so it lifts both kinds of second step too. */
export async function resetPassword(database: Database, email: string): Promise<string> {
  loadMessages(MESSAGES);
  await migrate(database);
  const account = await findAccount(database.read, email.trim().toLowerCase());
  if (!account) throw new StartupError(`No active user has the address ${email}.`);

  const password = randomPassword();
  const passwordHash = await hashPassword(password);
  const hadApp = await change(database, null, async (work) => {
    await setPassword(work, account, { hash: passwordHash, kind: 'initial' }, 'reset_password');
    await work.trx
      .updateTable('users')
      .set({ is_two_step: 0 })
      .where('id', '=', account.id)
      .execute();
    return deleteApp(work, account, 'reset_authenticator');
  });
  return [
    'The password is reset, all sign-ins are ended, and two-step sign-in is off.',
    ...(hadApp ? ['The authenticator app is removed. Set one up again on the profile.'] : []),
    `  E-mail:   ${account.email}`,
    `  Password: ${password}`,
    `Sign in within ${INITIAL_PASSWORD_DAYS} days, and choose your own. Unused, it expires: then run this again.`,
  ].join('\n');
}
