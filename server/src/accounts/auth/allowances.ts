import { addCount, DAY_MS, HOUR_MS, MINUTE_MS, readCount } from '../../platform';
import type { Allowance, Queries, Transaction } from '../../platform';

export const RESEND_WAIT_SECONDS = 300;
const QUARTER_MS = 15 * MINUTE_MS;
const KNOWN_FOR_MS = 90 * DAY_MS;

/** Wrong passwords and codes from one address. It is high, since a whole office may share it. */
export function failuresFrom(address: string): Allowance {
  return { key: `failures ${address}`, limit: 200, windowMs: QUARTER_MS };
}

export function rememberAddress(trx: Transaction, email: string, address: string): Promise<void> {
  return addCount(trx, { key: `known ${address} ${email}`, windowMs: KNOWN_FOR_MS });
}

/** An address from which the user has signed in is spared the account's limit, which strangers can use up. */
export async function signInAllowances(
  db: Queries,
  account: string,
  address: string,
): Promise<Allowance[]> {
  const always = [
    { key: `sign-in ${address} ${account}`, limit: 10, windowMs: QUARTER_MS, account },
    failuresFrom(address),
  ];
  if (await readCount(db, `known ${address} ${account}`)) return always;
  return [...always, { key: `sign-in ${account}`, limit: 20, windowMs: QUARTER_MS, account }];
}

/** Two-step codes that were mailed and not used. Each gives five guesses. */
export function twoStepAllowance(account: string): Allowance {
  return { key: `two-step ${account}`, limit: 5, windowMs: HOUR_MS, account };
}

export function resetAllowances(account: string, address: string): Allowance[] {
  return [
    { key: `reset-day ${account}`, limit: 10, windowMs: DAY_MS, account },
    { key: `reset-wait ${account}`, limit: 1, windowMs: RESEND_WAIT_SECONDS * 1000, account },
    { key: `reset-from ${address}`, limit: 50, windowMs: HOUR_MS },
  ];
}

/** Wrong passwords of someone who is signed in. */
export function confirmAllowance(account: string): Allowance {
  return { key: `confirm ${account}`, limit: 10, windowMs: QUARTER_MS, account };
}
