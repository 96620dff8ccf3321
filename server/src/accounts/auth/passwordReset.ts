import { change, spend } from '../../platform';
import type { Database } from '../../platform';
import { findAccount, setPassword } from './accounts';
import { resetAllowances } from './allowances';
import { consumeCode, mailCode, newCode, tryCode } from './oneTimeCodes';
import { assertNotPresentPassword, hashNewPassword } from './passwordPolicy';
import type { PasswordServices } from './passwordPolicy';
import { issueProof, ownerOfProof } from './passwordProofs';
import { lockSessions } from './sessions';
import { admit } from './signIn';
import type { SignInStep, Visitor } from './signIn';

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
  { address }: Visitor,
): Promise<string> {
  const account = await findAccount(database.read, email);
  const code = await tryCode(database, { resetOf: account?.id }, otp, address);
  return database.write(async (trx) => {
    await consumeCode(trx, code);
    return issueProof(trx, code.user_id, 'reset');
  });
}

/** A refused password leaves the proof usable. The proof came by mail, so it is the second step too. */
export async function resetPassword(
  { database, passwords }: Pick<PasswordServices, 'database' | 'passwords'>,
  { proof, password }: { proof: string; password: string },
  { address }: Visitor,
): Promise<SignInStep> {
  const account = await ownerOfProof(database.read, proof);
  const passwordHash = await hashNewPassword(passwords, password, account, 'password');
  await assertNotPresentPassword(account.password_hash, password, 'password');
  return change(database, account, async (work) => {
    await lockSessions(work.trx, account.id);
    await setPassword(work, await ownerOfProof(work.trx, proof), passwordHash, 'reset_password');
    return admit(work, account, address);
  });
}
