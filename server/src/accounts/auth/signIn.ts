import {
  ApiError,
  change,
  clearAccountCounts,
  newToken,
  now,
  refund,
  spend,
  tooOften,
} from '../../platform';
import type { Database, Transaction, Translator } from '../../platform';
import { findAccount, lockIfUnchanged } from './accounts';
import type { Account } from './accounts';
import { admit, logWrongCode } from './admit';
import type { SignInStep, Visitor } from './admit';
import { RESEND_WAIT_SECONDS, signInAllowances, twoStepAllowance } from './allowances';
import { findApp } from './app/appCodes';
import { askForApp, finishWithApp } from './app/appSignIn';
import { expiredPassword, hasExpiredPassword } from './initialPasswords';
import { consumeCode, findChallenge, mailCode, newCode, tryCode } from './oneTimeCodes';
import { isPasswordRight } from './passwords';

/** Holds the account's lock. An app may have been set up since the password was checked. */
async function assertStillWithoutApp(trx: Transaction, account: Account): Promise<void> {
  if (!(await lockIfUnchanged(trx, account)) || (await findApp(trx, account.id))) {
    throw new ApiError(401, 'credentials_wrong');
  }
}

async function mailSignInCode(
  database: Database,
  account: Account,
  challenge: string,
  t: Translator,
): Promise<void> {
  await spend(database, [twoStepAllowance(account.email)]);
  const code = await newCode();
  await database.write(async (trx) => {
    await assertStillWithoutApp(trx, account);
    await mailCode(trx, account, { purpose: 'sign_in', code, challenge }, t);
  });
}

async function checkPassword(
  database: Database,
  { email, password }: { email: string; password: string },
  address: string,
): Promise<Account> {
  const allowances = await signInAllowances(database.read, email, address);
  await spend(database, allowances);
  const account = await findAccount(database.read, email);
  const isRight = await isPasswordRight(account?.password_hash, password);
  if (!account || !isRight || hasExpiredPassword(account)) {
    // Logged for an unknown address too, so that both take as long; but what was typed is not.
    await change(database, null, async ({ log }) => {
      const [subject, country] = [account?.email ?? '', account?.country ?? null];
      const action = isRight ? 'password_expired' : 'sign_in_failed';
      log({ kind: 'session', action, subject, country, after: { address } });
    });
    throw isRight ? expiredPassword(401) : new ApiError(401, 'credentials_wrong');
  }
  await refund(database, allowances);
  return account;
}

export async function signIn(
  database: Database,
  credentials: { email: string; password: string },
  visitor: Visitor,
): Promise<SignInStep> {
  const account = await checkPassword(database, credentials, visitor.address);
  if (await findApp(database.read, account.id)) {
    return database.write(async (trx) => {
      if (!(await lockIfUnchanged(trx, account))) throw new ApiError(401, 'credentials_wrong');
      return askForApp(trx, account);
    });
  }
  if (account.is_two_step) {
    const challenge = newToken();
    await mailSignInCode(database, account, challenge, visitor.t);
    return { account, token: null, challenge, secondStep: 'mail' };
  }
  return change(database, account, async (work) => {
    await assertStillWithoutApp(work.trx, account);
    return admit(work, account, visitor);
  });
}

export async function finishTwoStep(
  database: Database,
  { challenge, otp }: { challenge: string; otp: string },
  visitor: Visitor,
): Promise<SignInStep> {
  const begun = await findChallenge(database.read, challenge);
  const account = begun && (await findAccount(database.read, begun.user_id));
  if (!begun || !account) throw new ApiError(422, 'challenge_expired');
  if (begun.purpose === 'app') return finishWithApp(database, { account, begun }, otp, visitor);

  const code = await tryCode(database, { challenge }, otp, visitor.address).catch(
    logWrongCode(database, account, visitor, 'mail'),
  );
  return change(database, account, async (work) => {
    await consumeCode(work.trx, code);
    await clearAccountCounts(work.trx, account.email);
    return admit(work, account, visitor);
  });
}

export async function resendTwoStep(
  database: Database,
  challenge: string,
  { t }: Visitor,
): Promise<void> {
  const last = await findChallenge(database.read, challenge);
  const account = last?.purpose === 'sign_in' && (await findAccount(database.read, last.user_id));
  if (!last || !account) throw new ApiError(422, 'challenge_expired');
  const waitEnds = new Date(Date.parse(last.created_at) + RESEND_WAIT_SECONDS * 1000).toISOString();
  if (waitEnds > now()) throw tooOften(waitEnds);
  await mailSignInCode(database, account, challenge, t);
}
