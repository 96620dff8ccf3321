import { api } from '../api/api';
import { toastFailure } from '../api/describeFailure';
import { toast } from '../app/toast';
import { sdkText } from '../texts/sdkTexts';
import { readAccessToken, storeAccessToken } from './accessToken';
import { beginSession, endSession, useSessionStore } from './sessionStore';

/** Starts a sign-in with the server's token. The shell then loads the profile and moves on. */
export function signIn(token: { access: string }): void {
  storeAccessToken(token.access);
  beginSession();
}

/** Ends the sign-in in this browser, even if the server cannot be told. */
export async function signOut({ isEndedOnServer = false } = {}): Promise<void> {
  try {
    if (!isEndedOnServer) {
      const { message } = await api('POST auth/user-logout/', { body: {} });
      toast.success(message || sdkText('signedOut'));
    }
  } catch (error) {
    toastFailure(error);
  }
  endSession('signed-out');
}

export async function loadProfile(): Promise<void> {
  const { epoch, profile: before } = useSessionStore.getState();
  const { results } = await api('GET auth/userprofile-detail/');
  const profile = results[0]?.user;
  if (!profile) throw new Error('The reply holds no profile');

  const session = useSessionStore.getState();
  if (session.epoch !== epoch) return;
  useSessionStore.setState({ profileLoadedAt: Date.now() });
  if (JSON.stringify(profile) === JSON.stringify(session.profile)) return;

  // The profile changed while this reply was on its way, so the reply may be the older one.
  if (session.profile !== before) await loadProfile();
  else if (before && before.id !== profile.id) beginSession(profile);
  else useSessionStore.setState({ profile });
}

/** Tabs share the cookie, so another one may have signed in, out, or in as someone else. */
export function syncWithOtherTabs(): void {
  if (useSessionStore.getState().hasToken) {
    // A lapsed sign-in announces itself, and other failures show with the user's next call.
    loadProfile().catch(() => undefined);
  } else if (readAccessToken()) {
    beginSession();
  }
}
