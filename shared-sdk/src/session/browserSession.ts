import { SESSION_DAYS, SIGNED_OUT_COOKIE } from '../contract/limits';
import { readAccessToken } from './accessToken';
import { readCookie, writeCookie } from './cookies';

// What all the tabs of this browser know of the sign-in. It grants nothing.
const STORAGE_KEY = 'session';

/** The access token's cookie lapses after a day, and no page can see the one that renews it. */
export function isBrowserSignedIn(): boolean {
  if (readPendingSignOut()) return false;
  return readAccessToken() !== undefined || localStorage.getItem(STORAGE_KEY) === 'signed-in';
}

export function announceSession(state: 'signed-in' | 'signed-out' | 'expired'): void {
  localStorage.setItem(STORAGE_KEY, state);
}

export function isSignOutEvent({ key, newValue }: StorageEvent): boolean {
  return key === STORAGE_KEY && newValue === 'signed-out';
}

/** The mark of a logout that the server has not confirmed. It goes along with every call. */
export function readPendingSignOut(): string | undefined {
  return readCookie(SIGNED_OUT_COOKIE);
}

/** Without a mark, it removes the last. */
export function storePendingSignOut(mark?: string): void {
  writeCookie(SIGNED_OUT_COOKIE, mark, SESSION_DAYS.most * 86_400);
}
