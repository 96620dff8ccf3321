import { ApiError, change, lock, refund, spend } from '../../../platform';
import type { Change, Database } from '../../../platform';
import { lockIfUnchanged } from '../accounts';
import type { Account } from '../accounts';
import { logWrongCode } from '../admit';
import { findApp } from './appCodes';
import { codeCheckOf } from './codeCheck';

/** What a user gives to change how they get in, and the address from which they give it. */
export interface Credentials {
  password: string;
  otp?: string;
  address: string;
}

interface Claim extends Omit<Credentials, 'password'> {
  /** As it was when its password was checked. */
  account: Account;
  /** The refusal if that password or the e-mail address has changed since. */
  lapsed?: ApiError;
}

/**
 * A change to a user's own ways in, which takes their app's code if they have an app. The code is
 * used up in the same transaction, so a change that is refused costs none.
 */
export async function changeWithAppCode<Result>(
  database: Database,
  { account, otp, address, lapsed }: Claim,
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  const check = otp === undefined ? undefined : codeCheckOf(account, otp, address);
  const run = (): Promise<Result> =>
    change(database, account, async (current) => {
      const { trx } = current;
      // Before the account's own lock, as in every change to users.
      await lock(trx, 'accounts');
      if (!(await lockIfUnchanged(trx, account)))
        throw lapsed ?? new ApiError(401, 'session_expired');
      if (await findApp(trx, account.id)) {
        if (!check) throw new ApiError(422, 'app_code_needed', {}, { field: 'otp' });
        await check.pass(current);
      }
      return work(current);
    });
  if (!check) return run();

  await spend(database, check.allowances);
  const result = await run().catch(async (error: unknown) => {
    if (error instanceof ApiError && error.details.field === 'otp') {
      return logWrongCode(database, account, { address }, check.method)(error);
    }
    await refund(database, check.allowances);
    throw error;
  });
  await refund(database, check.allowances);
  return result;
}
