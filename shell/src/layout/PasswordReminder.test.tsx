import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { PasswordReminder } from './PasswordReminder';

test('leads a user with an initial password to the profile, and is gone there', async () => {
  const profile = { has_initial_password: true };
  const { user, address } = await renderWithProviders(<PasswordReminder />, { profile });
  await user.click(await screen.findByRole('link', { name: 'Choose your own' }));

  expect(address()).toBe('/profile');
  expect(screen.queryByRole('link')).toBeNull();
});

test('leaves other users alone', async () => {
  await renderWithProviders(<PasswordReminder />);
  expect(screen.queryByRole('link')).toBeNull();
});
