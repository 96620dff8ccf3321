import { useCallback } from 'react';
import { create } from 'zustand';
import type { Permission, Profile } from '../contract';
import { clearAccessToken, readAccessToken } from './accessToken';

type Ending = 'signed-out' | 'expired';

interface Session {
  hasToken: boolean;
  profile: Profile | null;
  /** Changes with each sign-in and sign-out, so that a late reply to an earlier one is known. */
  epoch: number;
  ending: Ending | null;
}

export const useSessionStore = create<Session>(() => ({
  hasToken: readAccessToken() !== undefined,
  profile: null,
  epoch: 0,
  ending: null,
}));

export function beginSession(profile: Profile | null = null): void {
  useSessionStore.setState(({ epoch }) => ({
    hasToken: true,
    profile,
    epoch: epoch + 1,
    ending: null,
  }));
}

export function endSession(ending: Ending): void {
  clearAccessToken();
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
