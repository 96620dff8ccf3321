import type { AuthenticatorKey } from '@amc-portal/shared-sdk/contract';
import { Secret, TOTP } from 'otpauth';
import { ApiError, seal, unseal } from '../../../platform';
import type { Queries, Schema, Transaction } from '../../../platform';

/** The step before and the one after pass too, since typing takes time and clocks differ. */
const STEPS_OF_DRIFT = 1;

/** SHA-1, six digits and 30 seconds: the defaults, and all that some apps can do. */
export function newKey(email: string): AuthenticatorKey {
  const secret = new Secret({ size: 20 });
  const uri = new TOTP({ issuer: 'AMC Portal', label: email, secret }).toString();
  return { key: secret.base32, uri };
}

export function sealKey(userId: number, key: string): string {
  return seal(key, `authenticator ${userId}`);
}

/** Null if the server's secret is no longer the one that sealed it. */
export function unsealKey(stored: { user_id: number; sealed_key: string }): string | null {
  return unseal(stored.sealed_key, `authenticator ${stored.user_id}`);
}

/** The time step to which a code belongs, or null for a wrong one. */
export function stepOf(key: string, code: string): number | null {
  const totp = new TOTP({ secret: key });
  const timestamp = Date.now();
  const drift = totp.validate({ token: code, timestamp, window: STEPS_OF_DRIFT });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}

export function findApp(
  db: Queries,
  userId: number,
): Promise<Schema['authenticators'] | undefined> {
  return db
    .selectFrom('authenticators')
    .selectAll()
    .where('user_id', '=', userId)
    .executeTakeFirst();
}

/** Tells whether the code is right and new, and uses it up. */
export async function takeAppCode(
  trx: Transaction,
  userId: number,
  code: string,
): Promise<boolean> {
  const app = await findApp(trx, userId);
  if (!app) return false;
  const key = unsealKey(app);
  if (key === null) throw new ApiError(422, 'app_unreadable', {}, { field: 'otp' });
  const step = stepOf(key, code);
  if (step === null) return false;
  const taken = trx
    .updateTable('authenticators')
    .set({ last_step: step })
    .where('user_id', '=', userId)
    .where('last_step', '<', step)
    .returning('user_id');
  return Boolean(await taken.executeTakeFirst());
}
