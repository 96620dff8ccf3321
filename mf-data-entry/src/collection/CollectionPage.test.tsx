import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { CollectionPage } from './CollectionPage';

const REMIND = 'POST sources/remind/';
const CELL = { due_date: '2023-03-15', missing: [], deliveries: [], reminded_at: null };
const cells = [
  {
    ...CELL,
    month: 1,
    state: 'received',
    missing: [{ sector: 'PRI', level: 'C', province: 'Koshi' }],
    deliveries: [{ kind: 'upload', id: 7, name: 'january.csv' }],
  },
  { ...CELL, month: 2, state: 'late' },
];
const market = { share: 0.25, basis: 'last_year' };
const mails = [{ source: 'Alpha', to: 'a@example.org', subject: 'Please send', paragraphs: [] }];

async function open() {
  const page = await renderWithProviders(<CollectionPage />, {
    permissions: ['view_glassproductdata', 'change_glassproductdata'],
    replies: {
      'GET aggregate-data/data-submitted-year/': { results: [2023] },
      'GET sources/board/': {
        data: { market, rows: [{ source: { id: 1, name: 'Alpha' }, cells }] },
      },
      [REMIND]: { data: { mails, left_out: [{ source: 'Beta', reason: 'no_address' }] } },
    },
  });
  await screen.findByText('25.0% of the market is in for 2023');
  return page;
}

it('says what a month lacks, and opens its rows', async () => {
  await open();
  fireEvent.click(screen.getByLabelText('In part: Alpha, January 2023'));
  await screen.findByText(/Koshi/);
  expect(screen.getByText(/january.csv/).getAttribute('href')).toContain('tab=rows&upload=7');
});

it('previews reminders, with who gets none, before it sends them', async () => {
  const { requests } = await open();
  const dryRuns = () => requests(REMIND).map(({ body }) => body.dry_run);
  fireEvent.click(screen.getByText('Remind all that are late'));
  await screen.findByText('Beta has no e-mail address.');
  expect(dryRuns()).toEqual([true]);
  fireEvent.click(screen.getByText('Send reminders'));
  await waitFor(() => expect(dryRuns()).toEqual([true, undefined]));
});
