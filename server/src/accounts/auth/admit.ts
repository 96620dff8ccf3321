import { ApiError, change } from '../../platform';
import type { Change, Database, Translator } from '../../platform';
import type { Account } from './accounts';
import { rememberAddress } from './allowances';
import { startSession } from './sessions';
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
  secondStep?: 'mail' | 'app';
}

export async function admit(
  { trx, log }: Change,
  account: Account,
  { address }: Visitor,
): Promise<SignInStep> {
  const { id, email, country } = account;
  const token = await startSession(trx, id);
  await rememberAddress(trx, email, address);
  log({ kind: 'session', action: 'sign_in', subject: email, country, after: { address } });
  return { account, token };
}

/** For a `catch`: logs the refusal of a code, and passes it on. */
export function logWrongCode(
  database: Database,
  account: Account | undefined,
  { address }: Visitor,
  method: 'mail' | 'app' | 'recovery' | 'reset',
): (error: unknown) => Promise<never> {
  return async (error) => {
    if (!(error instanceof ApiError) || error.status !== 422) throw error;
    await change(database, null, async ({ log }) => {
      const entry = {
        kind: 'session',
        subject: account?.email ?? '',
        country: account?.country ?? null,
      } as const;
      if (method === 'reset') log({ ...entry, action: 'reset_code_failed', after: { address } });
      else log({ ...entry, action: 'second_step_failed', after: { address, second_step: method } });
    });
    throw error;
  };
}
