import { useSessionStore } from '@amc-portal/shared-sdk';
import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { act, screen, waitFor } from '@testing-library/react';
import type { ReactElement } from 'react';
import { CodePage } from './CodePage';

const VERIFY = 'POST auth/user-login-2fa-verify-otp/';
const RESEND = 'POST auth/user-login-2fa-resend-otp/';
const email = 'user@example.org';
const signedIn = {
  token: { access: 'granted', refresh: 'secret' },
  enable_2fa: true,
  email,
  message: '',
};

function OnceBegun(): ReactElement | null {
  return useSessionStore(({ flags }) => flags.email) ? <CodePage /> : null;
}

async function open(is2FA, replies) {
  const page = await renderWithProviders(<OnceBegun />, { profile: null, replies });
  act(() => useSessionStore.getState().setFlags({ email, is2FA, challenge: 'begun' }));
  return page;
}

test.each(['true', 'app'])('takes Arabic and Persian digits (is2FA: %s)', async (is2FA) => {
  const { user } = await open(is2FA, {
    [VERIFY]: ({ body }) => (body.otp === '١٢٣ ۴۵۶' ? signedIn : failure(422, {})),
  });
  await user.type(await screen.findByLabelText('Code'), '١٢٣ ۴۵۶{Enter}');
  await waitFor(() => expect(useSessionStore.getState().hasToken).toBe(true));
});

test('takes a whole recovery code in place of the app’s', async () => {
  const { user, requests } = await open('app', { [VERIFY]: () => signedIn });
  await user.click(await screen.findByRole('button', { name: 'Use a recovery code' }));
  await user.paste('0123-4567-89ab-cdef-ghjk');
  await user.keyboard('{Enter}');
  expect(await screen.findByText(/Enter all six groups/)).toBeInTheDocument();
  expect(requests(VERIFY)).toEqual([]);
  await user.keyboard('-mnpq{Enter}');
  await waitFor(() => expect(useSessionStore.getState().hasToken).toBe(true));
});

test('gives up a sign-in that is too old for a new code', async () => {
  const { user } = await open('true', {
    [RESEND]: () => failure(422, { code: 'challenge_expired', message: 'Expired.' }),
  });
  await user.click(await screen.findByRole('button', { name: 'Send a new code' }));
  await waitFor(() => expect(useSessionStore.getState().flags).toEqual({}));
});
