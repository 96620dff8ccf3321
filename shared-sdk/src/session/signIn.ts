import { api } from '../api/api';
import { storeAccessToken } from './accessToken';
import { storePendingSignOut } from './browserSession';
import { beginSession, useSessionStore } from './sessionStore';

/** Starts a sign-in with the server's token. The shell then loads the profile and moves on. */
export function signIn(token: { access: string }): void {
  // The server has seen the mark with this sign-in, and has ended that session.
  storePendingSignOut();
  storeAccessToken(token.access);
  beginSession();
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
