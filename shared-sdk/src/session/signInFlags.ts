import { readCookie, writeCookie } from './cookies';

const NAMES = ['email', 'is2FA', 'challenge', 'resendAt', 'isOTPVerified', 'resetProof'] as const;
// Longer than a code lives, so that a late user can still ask for another.
const LIFETIME_SECONDS = 1800;

/** How far a two-step sign-in or a password reset has come. They choose a page and grant nothing. */
export type SignInFlags = Partial<Record<(typeof NAMES)[number], string>>;

export function readSignInFlags(): SignInFlags {
  return Object.fromEntries(NAMES.map((name) => [name, readCookie(name)]));
}

/** Removes those that are not given. */
export function storeSignInFlags(flags: SignInFlags): SignInFlags {
  for (const name of NAMES) writeCookie(name, flags[name], LIFETIME_SECONDS);
  return flags;
}
