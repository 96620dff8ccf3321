import {
  ApiError,
  change,
  clearAccountCounts,
  hashToken,
  newToken,
  now,
  refund,
  spend,
  tooOften,
} from '../../platform';
import type { Actor, Change, Database, Translator } from '../../platform';
import { findAccount, lockIfUnchanged } from './accounts';
import type { Account } from './accounts';
import {
  rememberAddress,
  RESEND_WAIT_SECONDS,
  signInAllowances,
  twoStepAllowance,
} from './allowances';
import { codeWrong, consumeCode, mailCode, newCode, tryCode } from './oneTimeCodes';
import { isPasswordRight } from './passwords';
import { endSession, startSession } from './sessions';
import type { TokenPair } from './sessions';

/** Someone who is not signed in. */
export interface Visitor {
  address: string;
  t: Translator;
}

export interface SignInStep {
  account: Account;
  /** Null until the second step is done. */
  token: TokenPair | null;
  challenge?: string;
}

export async function admit(
  { trx, log }: Change,
  account: Account,
  address: string,
): Promise<SignInStep> {
  const { id, email, country } = account;
  const token = await startSession(trx, id);
  await rememberAddress(trx, email, address);
  log({ kind: 'session', action: 'sign_in', subject: email, country, after: { address } });
  return { account, token };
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
    if (!(await lockIfUnchanged(trx, account))) throw new ApiError(401, 'credentials_wrong');
    await mailCode(trx, account, { purpose: 'sign_in', code, challenge }, t);
  });
}

export async function signIn(
  database: Database,
  { email, password }: { email: string; password: string },
  { address, t }: Visitor,
): Promise<SignInStep> {
  const allowances = await signInAllowances(database.read, email, address);
  await spend(database, allowances);
  const account = await findAccount(database.read, email);
  const isRight = await isPasswordRight(account?.password_hash, password);
  if (!account || !isRight) {
    // Logged for an unknown address too, so that both take as long; but what was typed is not.
    await change(database, null, async ({ log }) => {
      const [subject, country] = [account?.email ?? '', account?.country ?? null];
      log({ kind: 'session', action: 'sign_in_failed', subject, country, after: { address } });
    });
    throw new ApiError(401, 'credentials_wrong');
  }
  await refund(database, allowances);

  if (account.is_two_step) {
    const challenge = newToken();
    await mailSignInCode(database, account, challenge, t);
    return { account, token: null, challenge };
  }
  return change(database, account, async (work) => {
    if (!(await lockIfUnchanged(work.trx, account))) throw new ApiError(401, 'credentials_wrong');
    return admit(work, account, address);
  });
}

export async function finishTwoStep(
  database: Database,
  { challenge, otp }: { challenge: string; otp: string },
  { address }: Visitor,
): Promise<SignInStep> {
  const code = await tryCode(database, { challenge }, otp, address);
  const account = await findAccount(database.read, code.user_id);
  if (!account) throw codeWrong();
  return change(database, account, async (work) => {
    await consumeCode(work.trx, code);
    await clearAccountCounts(work.trx, account.email);
    return admit(work, account, address);
  });
}

export async function resendTwoStep(
  database: Database,
  challenge: string,
  { t }: Visitor,
): Promise<void> {
  const last = await database.read
    .selectFrom('one_time_codes')
    .select(['user_id', 'created_at'])
    .where('challenge_hash', '=', hashToken(challenge))
    .where('expires_at', '>', now())
    .executeTakeFirst();
  const account = last && (await findAccount(database.read, last.user_id));
  if (!last || !account) throw new ApiError(422, 'challenge_expired');
  const waitEnds = new Date(Date.parse(last.created_at) + RESEND_WAIT_SECONDS * 1000).toISOString();
  if (waitEnds > now()) throw tooOften(waitEnds);
  await mailSignInCode(database, account, challenge, t);
}

export function signOut(database: Database, actor: Actor, refresh?: string): Promise<void> {
  return change(database, actor, async ({ trx, log }) => {
    await endSession(trx, actor, refresh);
    log({ kind: 'session', action: 'sign_out', subject: actor.email, country: actor.country });
  });
}
