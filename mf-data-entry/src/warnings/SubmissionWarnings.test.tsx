import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { StepDialog } from '../submission/StepDialog';
import { SubmissionWarnings } from './SubmissionWarnings';
import { buttonOf, GRAMS, SHARE } from '../testing/warnings';

const LIST = 'GET glass-data/warning-list/';
const FIX = 'POST glass-data/warning-fix/';
const DISMISS = 'POST glass-data/warning-dismiss/';
const YEAR = { country: 'NPL', year: 2023 };
const dismissal = { reason: '<b>A campaign</b>', user_name: 'Asha', created_at: '2024-05-01' };

async function open(status, results, replies = {}) {
  const page = await renderWithProviders(<SubmissionWarnings {...YEAR} status={status} />, {
    permissions: ['change_submission'],
    replies: { [LIST]: { results }, ...replies },
  });
  await screen.findByText(/^Open/);
  return page;
}

test('shows a reviewer who dismissed what and why, and nothing to press', async () => {
  const locked = { ...GRAMS, fix: { ...GRAMS.fix, obstacle: 'year_locked' } };
  await open('submitted', [locked, { ...SHARE, dismissal }]);

  expect(screen.getByText(/Dismissed by Asha, May 1, 2024/)).toBeVisible();
  expect(screen.getByText('<b>A campaign</b>')).toBeVisible();
  expect(screen.getByText(/once the year is returned or reopened/)).toBeVisible();
  expect(document.querySelector('button')).toBeNull();
});

test('asks before it fixes stored data, and reloads the list after a refusal', async () => {
  const { user, requests } = await open('draft', [GRAMS], { [FIX]: failure(409) });
  await user.click(buttonOf(GRAMS, 'Accept fix'));
  const dialog = await screen.findByRole('dialog');
  expect(requests(FIX)).toHaveLength(0);
  await user.click(within(dialog).getByText('Accept fix'));

  await waitFor(() => expect(requests(LIST)).toHaveLength(2));
  expect(requests(FIX)[0].body).toEqual({ ...YEAR, key: 'grams' });
});

test('shows five at first, and dismisses none without a reason', async () => {
  const many = [...'abcdef'].map((key) => ({ ...SHARE, key, message: `Warning ${key}` }));
  const { user, requests } = await open('returned', many);
  expect(screen.queryByText('Warning f')).toBeNull();
  await user.click(screen.getByText('Show all 6'));
  await user.click(buttonOf(many[5], 'Dismiss'));
  await user.click(document.querySelector('[type=submit]'));

  expect(await screen.findByText('Say why the figure is right.')).toBeInTheDocument();
  expect(requests(DISMISS)).toHaveLength(0);
});

test('tells whoever approves how many are open, and lets them go on', async () => {
  const submission = {
    ...YEAR,
    checklist: { reason_needed_for: [] },
    figures: { months: [] },
    history: [],
  };
  await renderWithProviders(
    <StepDialog submission={submission} action="approve" onClose={() => {}} />,
    {
      replies: { [LIST]: { results: [GRAMS, { ...SHARE, dismissal }] } },
    },
  );

  expect(await screen.findByText(/still open: 1\./)).toBeInTheDocument();
  expect(screen.getByText('Approve').closest('button')).toBeEnabled();
});
