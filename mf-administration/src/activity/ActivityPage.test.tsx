import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, within } from '@testing-library/react';
import { ActivityPage } from './ActivityPage';

const entry = {
  id: 1,
  created_at: '2024-03-10T08:00:00.000Z',
  user: 'asha@example.org',
  country: 'NPL',
  kind: 'user',
  action: 'update',
  subject: 'bina@example.org',
  before: { name: 'Bina', role: 'Data Manager' },
  after: { name: 'Bina', role: 'Country Focal Point' },
};

it('lists entries in plain words, and opens one with its changed fields first', async () => {
  const unknown = { ...entry, id: 2, kind: 'comet', action: 'land', subject: 'Halley' };
  const { user, requests } = await renderWithProviders(<ActivityPage />, {
    path: '/?from=2024-03-10',
    replies: {
      'GET system/all-history/': { count: 2, results: [entry, unknown] },
      'GET system/history-options/': { users: [], kinds: [], countries: [] },
    },
  });

  const row = (await screen.findByText('User: changed')).closest('tr');
  expect(screen.getByText('comet: land')).toBeTruthy();
  expect(requests('GET system/all-history/')[0].query).toMatchObject({
    from: '2024-03-10',
    time_zone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
  });

  await user.click(within(row).getByRole('button'));
  const rows = within(await screen.findByRole('dialog')).getAllByRole('row');
  expect(rows.slice(1).map(({ textContent }) => textContent)).toEqual([
    'Role ChangedData ManagerCountry Focal Point',
    'Name BinaBina',
  ]);
});
