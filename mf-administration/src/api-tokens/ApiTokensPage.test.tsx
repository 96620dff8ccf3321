import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import { ApiTokensPage } from './ApiTokensPage';

const CREATE = 'POST auth/api-token-create/';
const TOKEN = { id: 7, name: 'Nightly', permissions: ['add_glassproductdata'], last_used_at: null };

test.each([
  ['off', undefined],
  ['on', '123456'],
])(
  'with the app %s, makes a token, shows its secret, and takes that away with the token',
  async (state, otp) => {
    let results = [];
    const { user, requests } = await renderWithProviders(<ApiTokensPage />, {
      replies: {
        'GET auth/authenticator/': { state },
        'GET auth/api-token-list/': () => ({
          count: results.length,
          results,
          grantable: TOKEN.permissions,
        }),
        [CREATE]: () => {
          results = [TOKEN];
          return { message: '', data: { ...TOKEN, secret: 'amc.secret' } };
        },
        'DELETE auth/api-token-revoke/{id}/': () => {
          results = [];
          return { message: '' };
        },
      },
    });
    await user.click(await screen.findByText('Add token'));
    await user.click(await screen.findByLabelText('Name'));
    await user.paste('Nightly');
    await user.click(screen.getByLabelText('Permissions'));
    await user.click(await screen.findByTitle('Batch uploads: Add'));
    await user.type(screen.getByLabelText('Your password'), 'pw');
    if (otp) await user.type(screen.getByLabelText('Code from your app'), otp);
    await user.click(screen.getByText('Make token'));

    expect(await screen.findByText('amc.secret')).toBeVisible();
    expect(requests(CREATE).map(({ body }) => body)).toEqual([
      { name: 'Nightly', permissions: TOKEN.permissions, days: 90, password: 'pw', otp },
    ]);
    await user.click(await screen.findByLabelText('Revoke Nightly'));
    await user.click(screen.getAllByText('Revoke').at(-1));
    await waitFor(() => expect(screen.queryByText('amc.secret')).toBeNull());
    expect(await screen.findByText('You have no tokens')).toBeVisible();
  },
);
