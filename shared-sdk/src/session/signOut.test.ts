import { waitFor } from '@testing-library/react';
import { signIn, signOut, useSessionStore, watchSession } from '../index';
import { failure, fakeApi } from '../testing/fakeApi';
import { clearAccessToken } from './accessToken';
import { isBrowserSignedIn, readPendingSignOut } from './browserSession';

const RENEWAL = 'POST auth/token-refresh/';
const hasToken = () => useSessionStore.getState().hasToken;
let stopWatching: () => void;

beforeEach(() => {
  signIn({ access: 'token' });
  stopWatching = watchSession();
});
afterEach(() => stopWatching());

test('a browser stays signed in when the day of its access cookie is over', () => {
  clearAccessToken();
  expect(isBrowserSignedIn()).toBe(true);
});

test('a logout does not wait for a server that is silent', () => {
  fakeApi({ 'POST auth/user-logout/': () => new Promise(() => undefined) });
  void signOut();
  expect([hasToken(), isBrowserSignedIn()]).toEqual([false, false]);
});

test('a logout without a network reaches the server once that is back', async () => {
  globalThis.fetch = () => Promise.reject(new TypeError('Failed to fetch'));
  await signOut();
  expect(readPendingSignOut()).toBeDefined();

  const requests = fakeApi({ [RENEWAL]: failure(401) });
  window.dispatchEvent(new Event('online'));
  await waitFor(() => expect(readPendingSignOut()).toBeUndefined());
  expect(requests(RENEWAL)).toHaveLength(1);
  expect(isBrowserSignedIn()).toBe(false);
});

test('a logout with a lapsed access token still ends the session', async () => {
  const requests = fakeApi({ 'POST auth/user-logout/': failure(401), [RENEWAL]: failure(401) });
  await signOut();
  expect(requests(RENEWAL)).toHaveLength(1);
  expect(readPendingSignOut()).toBeUndefined();
});
