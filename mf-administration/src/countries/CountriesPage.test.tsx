import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { CountriesPage } from './CountriesPage';

const nepal = { id: 1, iso3: 'NPL', name: 'Nepal', latitude: 28, longitude: 84, flag: '/np.svg' };

test('Edit works again after a load that failed', async () => {
  const replies = [failure(503, { message: 'Try later.' }), { data: { ...nepal, version: 1 } }];
  const { user } = await renderWithProviders(<CountriesPage />, {
    permissions: ['all_countries', 'change_country'],
    replies: {
      'GET auth/country-list/': { count: 1, results: [nepal] },
      'GET auth/country-detail/{id}/': () => replies.shift(),
    },
  });
  await user.click(await screen.findByText('Edit'));
  await screen.findByText('Try later.');
  await user.click(screen.getByText('Edit'));
  expect(await screen.findByDisplayValue('Nepal')).toBeInTheDocument();
});
