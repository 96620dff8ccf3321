import { clearAccountCounts, DAY_MS, MINUTE_MS } from '../../../platform';
import type { Allowance, Transaction } from '../../../platform';

/** Not the e-mail address, whose counts a new password clears: a mailbox must not buy guesses. */
function ownerOfCounts(userId: number): string {
  return `app of ${userId}`;
}

/** Wrong codes of one user's app, from all addresses together. */
export function appAllowances(userId: number): Allowance[] {
  const account = ownerOfCounts(userId);
  return [
    { key: `app-day ${userId}`, limit: 20, windowMs: DAY_MS, account },
    { key: `app ${userId}`, limit: 5, windowMs: 5 * MINUTE_MS, account },
  ];
}

/** Codes for a key that waits to be confirmed. */
export function setUpAllowance(userId: number): Allowance {
  return {
    key: `app-setup ${userId}`,
    limit: 10,
    windowMs: 5 * MINUTE_MS,
    account: ownerOfCounts(userId),
  };
}

export function clearAppCounts(trx: Transaction, userId: number): Promise<void> {
  return clearAccountCounts(trx, ownerOfCounts(userId));
}
