import { isBrowserSignedIn, isSignOutEvent, readPendingSignOut } from './browserSession';
import { beginSession, leaveSession, useSessionStore } from './sessionStore';
import { loadProfile } from './signIn';
import { finishSignOut } from './signOut';

const RETRY_MS = 30_000;

/** Tabs share the cookie, so another one may have signed in, out, or in as someone else. */
function syncWithOtherTabs(): void {
  if (!useSessionStore.getState().hasToken) {
    if (isBrowserSignedIn()) beginSession();
  } else if (readPendingSignOut()) {
    leaveSession('signed-out');
  } else {
    // A lapsed sign-in announces itself, and other failures show with the user's next call.
    loadProfile().catch(() => undefined);
  }
}

function followSignOut(event: StorageEvent): void {
  if (isSignOutEvent(event) && useSessionStore.getState().hasToken) leaveSession('signed-out');
}

function tellServer(): void {
  void finishSignOut();
}

/** Keeps this tab in step with the others and the server, until the returned function is called. */
export function watchSession(): () => void {
  window.addEventListener('focus', syncWithOtherTabs);
  window.addEventListener('storage', followSignOut);
  window.addEventListener('online', tellServer);
  const timer = setInterval(tellServer, RETRY_MS);
  tellServer();
  return () => {
    window.removeEventListener('focus', syncWithOtherTabs);
    window.removeEventListener('storage', followSignOut);
    window.removeEventListener('online', tellServer);
    clearInterval(timer);
  };
}
