import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import { PasswordSection } from './PasswordSection';

const CHANGE = 'POST auth/user-password-change/';
const email = 'user@example.org';
const CHOSEN = 'heron lantern gravel';

test.each([
  ['off', undefined],
  ['on', '123456'],
  ['unreadable', 'a recovery code'],
])('with the app %s, a new password is sent with the code %s', async (state, otp) => {
  const { user, requests } = await renderWithProviders(<PasswordSection profile={{ email }} />, {
    replies: { 'GET auth/authenticator/': { state }, [CHANGE]: { message: 'Changed.' } },
  });
  async function fill(label, text) {
    await user.click(await screen.findByLabelText(label));
    await user.paste(text);
  }
  await fill('Current password', 'pw');
  await fill('New password', CHOSEN);
  await fill('Repeat the new password', CHOSEN);
  if (otp) await fill('Code from your app', otp);
  await user.click(screen.getByText('Change password'));

  await waitFor(() => expect(requests(CHANGE)).toHaveLength(1));
  expect(requests(CHANGE)[0].body).toEqual({ old_password: 'pw', new_password: CHOSEN, otp });
});

test.each([
  [true, 1],
  [false, 0],
])('a password that is initial (%s) brings %i request to change it', async (isInitial, count) => {
  const profile = { email, has_initial_password: isInitial };
  await renderWithProviders(<PasswordSection profile={profile} />, {
    replies: { 'GET auth/authenticator/': { state: 'off' } },
  });
  await screen.findByLabelText('Current password');

  expect(screen.queryAllByText(/Choose your own here/)).toHaveLength(count);
});
