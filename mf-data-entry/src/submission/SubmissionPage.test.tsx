import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { SubmissionPage } from './SubmissionPage';

const figures = { ddd: 3650, did: 10, access_share: 1, left_out: 1 };
const DRAFT = {
  id: 1,
  country: 'NPL',
  year: 2023,
  status: 'draft',
  edition_id: 1,
  index_year: 2025,
  rows: 4,
  figures,
  last_year: { status: 'approved', figures: { ...figures, did: 8.5 } },
  checklist: {
    incomplete_entries: 2,
    denominators: [{ sector: 'PUB', level: 'T', population: null }],
    left_out: [{ code: 'no_ddd', rows: 1, share: 0.25 }],
    part_years: [{ source: 'Depot', sector: 'PUB', level: 'H', missing_months: [1, 12] }],
    upload_warnings: [],
  },
  history: [],
  actions: ['submit'],
};

const open = (changes) =>
  renderWithProviders(<SubmissionPage />, {
    path: '/submission?country=NPL&year=2023',
    permissions: ['add_totalpopulation', 'approve_submission'],
    replies: { 'GET glass-data/submission-detail/': { data: { ...DRAFT, ...changes } } },
  });

test('shows what is open, and asks for a missing population before it submits', async () => {
  await open({ is_population_missing: true });

  expect(await screen.findByLabelText('Population in 2023')).toBeVisible();
  expect(screen.getByText('Submit').closest('button')).toBeDisabled();
  expect(screen.getByText(/2 entries are incomplete drafts/)).toBeVisible();
  expect(screen.getByText(/1 row, 25.0% of packages/)).toBeVisible();
  expect(screen.getByText(/^Depot .* no sales for January and December/)).toBeVisible();
  expect(screen.getByText('8.50')).toBeVisible();
});

test('keeps the earlier figures in sight, and offers to recalculate a locked year', async () => {
  const after = { ...figures, index_year: 2025 };
  const event = {
    id: 1,
    action: 'recalculate',
    user_name: 'Asha',
    created_at: '2024-05-01T10:00:00Z',
  };
  const history = [{ ...event, before: { ...after, did: 15, index_year: 2018 }, after }];
  await open({
    status: 'approved',
    is_older_edition: true,
    history,
    actions: ['request_reopen', 'reopen'],
  });

  expect(await screen.findByText(/Before this step: 15.00 DID.*2018/)).toBeVisible();
  expect(screen.getByText('Recalculate')).toBeVisible();
  expect(screen.getByText('Reopen')).toBeVisible();
  expect(screen.queryByText('Ask to reopen')).toBeNull();
});
