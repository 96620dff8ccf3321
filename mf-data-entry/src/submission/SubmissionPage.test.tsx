import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { SubmissionPage } from './SubmissionPage';

const STEP = 'POST glass-data/submission-transition/';
const YEAR = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const figures = {
  ddd: 3650,
  did: 10,
  access_share: 1,
  left_out: 1,
  months: YEAR,
  estimated_share: 0,
};
const quarter = { ...figures, months: [1, 2, 3], estimated_share: 0.753 };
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
    obstacles: [],
    reason_needed_for: [],
    sources: [
      {
        source: 'Depot',
        sector: 'PUB',
        level: 'T',
        months: [1, 2, 3],
        market_share: 0.8,
        counting: 'counted',
      },
    ],
    skipped_lines: 0,
    skipped_labels: [],
    provinces_without_population: [],
    incomplete_entries: 2,
    denominators: [{ sector: 'PUB', level: 'T', population: null }],
    left_out: [{ code: 'no_ddd', rows: 1, share: 0.25 }],
    part_years: [],
    upload_warnings: [],
  },
  history: [],
  actions: ['submit'],
};

const open = ({ checklist, ...changes }, like_for_like = { differences: [] }) =>
  renderWithProviders(<SubmissionPage />, {
    path: '/submission?country=NPL&year=2023',
    permissions: ['view_glassproductdata', 'add_totalpopulation', 'approve_submission'],
    replies: {
      'GET glass-data/submission-detail/': {
        data: { ...DRAFT, ...changes, checklist: { ...DRAFT.checklist, ...checklist } },
      },
      'GET aggregate-data/like-for-like/': { like_for_like },
      [STEP]: { message: 'Submitted', data: {} },
    },
  });

test('shows what is open, and asks for a missing population before it submits', async () => {
  await open({ is_population_missing: true, checklist: { obstacles: ['population_missing'] } });

  expect(await screen.findByLabelText('Population in 2023')).toBeVisible();
  expect(screen.getByText('Submit').closest('button')).toBeDisabled();
  expect(screen.getByText(/2 entries are incomplete drafts/)).toBeVisible();
  expect(screen.getByText(/1 row, 25.0% of packages/)).toBeVisible();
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
    is_outdated: true,
    history,
    actions: ['request_reopen', 'reopen'],
  });

  expect(await screen.findByText(/Before this step: 15.00 DID.*2018/)).toBeVisible();
  expect(screen.getByText('Recalculate')).toBeVisible();
  expect(screen.getByText('Reopen')).toBeVisible();
  expect(screen.queryByText('Ask to reopen')).toBeNull();
});

test('names the provinces whose populations are needed, and each obstacle', async () => {
  await open({
    is_population_missing: true,
    checklist: {
      obstacles: ['population_missing', 'negative'],
      provinces_without_population: ['Koshi', 'Karnali'],
    },
  });

  expect(await screen.findByText(/population in 2023 of Koshi and Karnali/)).toBeVisible();
  expect(screen.getByText('Its consumption is below 0.')).toBeVisible();
  expect(screen.queryByLabelText('Population in 2023')).toBeNull();
});

test('compares a part year only over its months, and submits it only with a reason', async () => {
  const { user, requests } = await open(
    { figures: quarter, checklist: { reason_needed_for: ['part_year'] } },
    {
      months: [1, 2, 3],
      from: { year: 2022, did: 12.5 },
      to: { year: 2023, did: 10 },
      change: -0.2,
      differences: ['months'],
    },
  );

  expect(await screen.findByText('Like for like: -20.0% on 2022')).toBeVisible();
  expect(screen.getByText('January to March 2022').closest('tr')).toHaveTextContent('12.50');
  expect(screen.getAllByText('10.00')[0].closest('td')).toHaveTextContent('January to March');
  expect(screen.queryByText('8.50')).toBeNull();

  await user.click(screen.getByText('Submit'));
  const dialog = within(await screen.findByRole('dialog'));
  await user.click(dialog.getByText('Submit'));
  expect(await dialog.findByText('Give a reason.')).toBeInTheDocument();
  await user.type(dialog.getByLabelText('Reason'), 'Closed');
  await user.click(dialog.getByText('Submit'));
  await waitFor(() => expect(requests(STEP).map(({ body }) => body.reason)).toEqual(['Closed']));
});

test('shows the reviewer the reason, the coverage and what was skipped', async () => {
  const step = { id: 1, action: 'submit', user_name: 'Asha', before: quarter, after: quarter };
  await open({
    status: 'submitted',
    figures: quarter,
    last_year: null,
    actions: ['approve'],
    history: [{ ...step, reason: 'The depot closed' }],
    checklist: {
      reason_needed_for: ['part_year', 'skipped'],
      skipped_lines: 3,
      skipped_share: 0.12,
      skipped_labels: [{ label: 'ZOLMEX 250', lines: 3, quantity: 900 }],
      denominators: [
        { sector: 'PUB', level: 'T', population: 320, market_coverage: 0.8, province_share: 0.4 },
      ],
    },
  });

  expect((await screen.findByText(/Asha submitted it/)).closest('[role=alert]')).toHaveTextContent(
    /January to March.*12\.0% of the quantity.*The depot closed/,
  );
  expect(screen.getByText('Depot')).toBeVisible();
  expect(screen.getByText(/80\.0% of the market/)).toBeVisible();
  expect(screen.getByText(/320 people, 32\.0% of 1,000/)).toBeVisible();
  expect(screen.getByText('ZOLMEX 250')).toBeVisible();
  expect(screen.getByText(/^January to March: 10\.00 DID/)).toBeVisible();
});
