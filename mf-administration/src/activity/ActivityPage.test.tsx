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
  author: 'asha@example.org',
  sentence: 'The account bina@example.org was changed.',
  fields: [
    { name: 'Role', before: 'Data Manager', after: 'Country Focal Point', is_changed: true },
    { name: 'Name', before: 'Bina', after: 'Bina', is_changed: false },
  ],
};

it('lists entries in plain words, and opens one with its changed fields first', async () => {
  const { user, requests } = await renderWithProviders(<ActivityPage />, {
    path: '/?from=2024-03-10',
    replies: {
      'GET system/all-history/': { count: 1, results: [entry] },
      'GET system/history-options/': { users: [], kinds: [], kind_names: {}, countries: [] },
    },
  });

  const row = (await screen.findByText(entry.sentence)).closest('tr');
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
