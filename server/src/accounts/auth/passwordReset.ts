import { change, spend } from '../../platform';
import type { Database } from '../../platform';
import { findAccount, setPassword } from './accounts';
import { admit, logWrongCode } from './admit';
import type { SignInStep, Visitor } from './admit';
import { resetAllowances } from './allowances';
import { findApp } from './app/appCodes';
import { askForApp } from './app/appSignIn';
import { consumeCode, mailCode, newCode, tryCode } from './oneTimeCodes';
import { assertNotPresentPassword, hashNewPassword } from './passwordPolicy';
import type { PasswordServices } from './passwordPolicy';
import { issueProof, ownerOfProof } from './passwordProofs';
import { lockSessions } from './sessions';

/** An unknown address gets the same throttling and the same slow hash, but no mail. */
export async function sendResetCode(
  database: Database,
  email: string,
  { address, t }: Visitor,
): Promise<void> {
  await spend(database, resetAllowances(email, address));
  const code = await newCode();
  await database.write(async (trx) => {
    const account = await findAccount(trx, email);
    if (account) await mailCode(trx, account, { purpose: 'reset', code }, t);
  });
}

export async function tradeCodeForProof(
  database: Database,
  { email, otp }: { email: string; otp: string },
  visitor: Visitor,
): Promise<string> {
  const account = await findAccount(database.read, email);
  const code = await tryCode(database, { resetOf: account?.id }, otp, visitor.address).catch(
    logWrongCode(database, account, visitor, 'reset'),
  );
  return database.write(async (trx) => {
    await consumeCode(trx, code);
    return issueProof(trx, code.user_id, 'reset');
  });
}

/** A refused password leaves the proof usable. It came by mail, so it stands for a mailed code, never for an app's. */
export async function resetPassword(
  { database, passwords }: Pick<PasswordServices, 'database' | 'passwords'>,
  { proof, password }: { proof: string; password: string },
  visitor: Visitor,
): Promise<SignInStep> {
  const account = await ownerOfProof(database.read, proof);
  const passwordHash = await hashNewPassword(passwords, password, account, 'password');
  await assertNotPresentPassword(account.password_hash, password, 'password');
  return change(database, account, async (work) => {
    await lockSessions(work.trx, account.id);
    await setPassword(
      work,
      await ownerOfProof(work.trx, proof),
      { hash: passwordHash, kind: 'own' },
      'reset_password',
    );
    if (await findApp(work.trx, account.id)) return askForApp(work.trx, account);
    return admit(work, account, visitor);
  });
}
