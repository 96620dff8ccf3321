import { useSessionStore } from '@amc-portal/shared-sdk';
import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import { SignInPage } from './SignInPage';

const LOGIN = 'POST auth/user-login/';
const token = { access: 'granted', refresh: 'secret' };

function open() {
  return renderWithProviders(<SignInPage />, {
    profile: null,
    replies: {
      [LOGIN]: ({ body }) =>
        body.email === 'user@example.org' && body.password === 'right'
          ? { token, enable_2fa: false, email: body.email, message: 'Signed in.' }
          : failure(401, { message: 'Wrong email or password.' }),
    },
  });
}

test('asks for what is missing before it calls the server', async () => {
  const { user, requests } = await open();
  await user.click(await screen.findByRole('button', { name: 'Sign in' }));
  expect(await screen.findByText('Enter your e-mail address.')).toBeInTheDocument();
  expect(await screen.findByText('Enter your password.')).toBeInTheDocument();
  expect(requests(LOGIN)).toEqual([]);
});

test('shows a refusal once and keeps the e-mail address, then signs in with the right password', async () => {
  const { user } = await open();
  await user.type(await screen.findByLabelText('E-mail'), 'user@example.org');
  await user.type(screen.getByLabelText('Password'), 'wrong{Enter}');
  expect(await screen.findAllByText('Wrong email or password.')).toHaveLength(1);
  expect(useSessionStore.getState().hasToken).toBe(false);

  await user.clear(screen.getByLabelText('Password'));
  await user.type(screen.getByLabelText('Password'), 'right{Enter}');
  await waitFor(() => expect(useSessionStore.getState().hasToken).toBe(true));
  expect(document.cookie).toBe('access_token=granted');
});
