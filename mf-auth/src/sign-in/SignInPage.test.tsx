import { AppProviders, useSessionStore } from '@amc-portal/shared-sdk';
import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Suspense } from 'react';
import { SignInPage } from './SignInPage';

beforeEach(() => {
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (request) => {
    const { email, password } = await (request as Request).json();
    return email === 'user@example.org' && password === 'right'
      ? Response.json({ token: { access: 'granted', refresh: 'secret' } })
      : Response.json({ code: 'refused', message: 'Wrong email or password.' }, { status: 401 });
  });
  render(
    <Suspense>
      <SignInPage />
    </Suspense>,
    { wrapper: AppProviders },
  );
});
afterEach(() => jest.restoreAllMocks());

test('asks for what is missing before it calls the server', async () => {
  await userEvent.click(await screen.findByRole('button', { name: 'Sign in' }));
  expect(await screen.findByText('Enter your email address.')).toBeInTheDocument();
  expect(await screen.findByText('Enter your password.')).toBeInTheDocument();
  expect(fetch).not.toHaveBeenCalled();
});

test('shows a refusal once and keeps the email, then signs in with the right password', async () => {
  await userEvent.type(await screen.findByLabelText('Email'), 'user@example.org');
  await userEvent.type(screen.getByLabelText('Password'), 'wrong{Enter}');
  expect(await screen.findAllByText('Wrong email or password.')).toHaveLength(1);
  expect(useSessionStore.getState().hasToken).toBe(false);

  await userEvent.clear(screen.getByLabelText('Password'));
  await userEvent.type(screen.getByLabelText('Password'), 'right{Enter}');
  await waitFor(() => expect(useSessionStore.getState().hasToken).toBe(true));
  expect(document.cookie).toBe('access_token=granted');
});
