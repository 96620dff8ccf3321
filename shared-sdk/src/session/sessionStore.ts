import { useCallback } from 'react';
import { create } from 'zustand';
import type { Permission, Profile } from '../contract';
import { clearAccessToken } from './accessToken';
import { announceSession, isBrowserSignedIn } from './browserSession';
import { readSignInFlags, storeSignInFlags, type SignInFlags } from './signInFlags';

type Ending = 'signed-out' | 'expired';

interface Session {
  hasToken: boolean;
  profile: Profile | null;
  profileLoadedAt: number;
  /** Counts the 403 replies, each a sign that the profile's permissions are out of date. */
  forbiddenCalls: number;
  /** Changes with each sign-in and sign-out, so that a late reply to an earlier one is known. */
  epoch: number;
  ending: Ending | null;
  flags: SignInFlags;
  /** Replaces all the flags. They outlast a reload. */
  setFlags: (flags: SignInFlags) => void;
}

export const useSessionStore = create<Session>((set) => ({
  hasToken: isBrowserSignedIn(),
  profile: null,
  profileLoadedAt: 0,
  forbiddenCalls: 0,
  epoch: 0,
  ending: null,
  flags: readSignInFlags(),
  setFlags: (flags): void => set({ flags: storeSignInFlags(flags) }),
}));

export function beginSession(profile: Profile | null = null): void {
  announceSession('signed-in');
  useSessionStore.setState(({ epoch }) => ({
    hasToken: true,
    profile,
    epoch: epoch + 1,
    ending: null,
    flags: storeSignInFlags({}),
  }));
}

export function endSession(ending: Ending): void {
  clearAccessToken();
  // A lapsed tab leaves the flags alone: another tab may be signing in again.
  if (ending === 'signed-out') useSessionStore.getState().setFlags({});
  announceSession(ending);
  leaveSession(ending);
}

/** In this tab alone. */
export function leaveSession(ending: Ending): void {
  useSessionStore.setState(({ epoch }) => ({
    hasToken: false,
    profile: null,
    epoch: epoch + 1,
    ending,
  }));
}

/** The signed-in user. It is null only on public pages. */
export function useProfile(): Profile | null {
  return useSessionStore((session) => session.profile);
}

/** Whether the user holds any one of the codes. */
export type Can = (...codes: Permission[]) => boolean;

export function useCan(): Can {
  const held = useProfile()?.role.permissions;
  return useCallback(
    (...codes) => codes.some((code) => held?.some(({ codename }) => codename === code)),
    [held],
  );
}
