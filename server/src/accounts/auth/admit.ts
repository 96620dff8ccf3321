import { ApiError, change } from '../../platform';
import type { Change, Database, Transaction, Translator } from '../../platform';
import type { Account } from './accounts';
import { rememberAddress } from './allowances';
import type { Device } from './device';
import { liftExpiry } from './initialPasswords';
import { findSession, startSession } from './sessions';
import type { TokenPair } from './sessions';

/** Someone who is not signed in. */
export interface Visitor extends Device {
  t: Translator;
  /** The refresh token that their browser still holds, and whether its user has logged out. */
  earlier: { refresh: string | undefined; isSignedOut: boolean };
}

export interface SignInStep {
  account: Account;
  /** Null until the second step is done. */
  token: TokenPair | null;
  challenge?: string;
  secondStep?: 'mail' | 'app';
}

/** The new cookie takes the place of the last, whose session nobody could then log out of. */
async function endEarlierSession(
  trx: Transaction,
  userId: number,
  { refresh, isSignedOut }: Visitor['earlier'],
): Promise<void> {
  const earlier = await findSession(trx, refresh);
  if (earlier && (isSignedOut || earlier.user_id === userId)) {
    await trx.deleteFrom('sessions').where('id', '=', earlier.id).execute();
  }
}

export async function admit(
  { trx, log }: Change,
  account: Account,
  { address, userAgent, earlier }: Visitor,
): Promise<SignInStep> {
  const { id, email, country } = account;
  const token = await startSession(trx, id, { address, userAgent });
  await liftExpiry(trx, id);
  await endEarlierSession(trx, id, earlier);
  await rememberAddress(trx, email, address);
  log({ kind: 'session', action: 'sign_in', subject: email, country, after: { address } });
  return { account, token };
}

/** For a `catch`: logs the refusal of a code, and passes it on. */
export function logWrongCode(
  database: Database,
  account: Account | undefined,
  { address }: Pick<Visitor, 'address'>,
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
