import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { UserTable } from './UserTable';

const person = {
  country: null,
  is_active: true,
  can_manage: true,
  has_authenticator: false,
  role: { id: 1, name: 'Chief' },
};
const users = [
  { ...person, id: 1, name: 'Me', email: 'me@example.org', has_all_countries: true },
  { ...person, id: 2, name: 'Stranded', email: 's@example.org', has_all_countries: false },
];
const roles = ['Chief', 'Clerk'].map((name, n) => ({ id: n + 1, name, has_all_countries: true }));

test('shows who reaches no country, and warns before you delete or demote yourself', async () => {
  const { user } = await renderWithProviders(<UserTable />, {
    permissions: ['view_user', 'change_user', 'delete_user', 'all_countries'],
    replies: {
      'GET auth/user-list/': { count: 2, results: users },
      'GET auth/assignable-role-list/': { count: 2, results: roles },
    },
  });
  expect((await screen.findByText('Stranded')).closest('tr')).toHaveTextContent('None: no access');
  expect(screen.getByText('Me').closest('tr')).toHaveTextContent('All countries');

  await user.click(screen.getByLabelText('Delete: Me'));
  expect(await screen.findByText('Delete your own account?')).toBeInTheDocument();
  await user.click(screen.getByText('Cancel'));

  await user.click(screen.getByLabelText('Edit: Me'));
  await user.click(await screen.findByLabelText('Role', { selector: 'input' }));
  expect(screen.queryByText(/This is your own account/)).toBeNull();
  await user.click(await screen.findByText('Clerk'));
  expect(await screen.findByText(/This is your own account/)).toBeInTheDocument();
});
