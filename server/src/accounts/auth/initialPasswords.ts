import { ApiError, DAY_MS, now, timeIn, toBit } from '../../platform';
import type { Bit, Schema, Transaction } from '../../platform';

export const INITIAL_PASSWORD_DAYS = 7;

/** `initial` is a password that its user did not choose. */
export type PasswordKind = 'own' | 'initial';

type Expiry = Pick<Schema['users'], 'password_expires_at'>;

/** The columns that go with a new password. */
export function termsOf(kind: PasswordKind): Expiry & { has_initial_password: Bit } {
  const isInitial = kind === 'initial';
  return {
    has_initial_password: toBit(isInitial),
    password_expires_at: isInitial ? timeIn(INITIAL_PASSWORD_DAYS * DAY_MS) : null,
  };
}

export function hasExpiredPassword({ password_expires_at: end }: Expiry): boolean {
  return end !== null && end <= now();
}

/** Only for someone who gave the right password, since it tells that the account exists. */
export function expiredPassword(status: 401 | 422): ApiError {
  return new ApiError(status, 'password_expired', { days: INITIAL_PASSWORD_DAYS });
}

/** A password that is in use lasts, since a script cannot choose another. */
export async function liftExpiry(trx: Transaction, userId: number): Promise<void> {
  await trx
    .updateTable('users')
    .set({ password_expires_at: null })
    .where('id', '=', userId)
    .where('password_expires_at', 'is not', null)
    .execute();
}
