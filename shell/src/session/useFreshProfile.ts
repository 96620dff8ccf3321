import { loadProfile, useSessionStore } from '@amc-portal/shared-sdk';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';

const FRESH_MS = 5000;

function reload(): void {
  // A lapsed sign-in announces itself, and other failures show with the user's next call.
  loadProfile().catch(() => undefined);
}

/** Keeps the menu and the pages in step with permissions that an administrator changes. */
export function useFreshProfile(): void {
  const { pathname } = useLocation();

  useEffect(() => {
    const { profile, profileLoadedAt } = useSessionStore.getState();
    if (profile && Date.now() - profileLoadedAt > FRESH_MS) reload();
  }, [pathname]);

  useEffect(
    () =>
      useSessionStore.subscribe((session, before) => {
        if (session.hasToken && session.forbiddenCalls !== before.forbiddenCalls) reload();
      }),
    [],
  );
}
