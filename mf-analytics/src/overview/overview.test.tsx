import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, within } from '@testing-library/react';
import { AdministratorDashboard } from './AdministratorDashboard';
import { PageLinks } from './PageLinks';

const SUBMISSION = '/data-entry/module/glass-data/submission';
const state = { country: 'NPL', updated_at: '2025-03-01T12:00:00Z', is_reopen_requested: false };
const replies = {
  'GET aggregate-data/total-dashboard/': {
    data: {
      counts: { users: 3, access_requests: 2 },
      submissions: [
        { ...state, year: 2022, status: 'approved' },
        { ...state, year: 2023, status: 'submitted' },
      ],
      recent: [],
    },
  },
  'GET data-upload/edition/': { data: { id: 1, index_year: 2025 } },
};

test('leads to figures and to reviews, and links to no page that is not there', async () => {
  await renderWithProviders(<AdministratorDashboard />, { replies, pages: [SUBMISSION] });
  const cell = await screen.findByRole('link', { name: /2022 Approved/ });
  expect(cell).toHaveAttribute('href', '/?country=NPL&year=2022');
  const waiting = within(screen.getByRole('region', { name: 'Waiting for a decision' }));
  expect(waiting.getByText('2 access requests')).toBeVisible();
  expect(waiting.getByRole('link')).toHaveAttribute('href', `${SUBMISSION}?country=NPL&year=2023`);
  expect(await screen.findByText(/edition 1 .* 2025 ATC/)).toBeVisible();
});

test("offers another role its country's figures if it may see them", async () => {
  await renderWithProviders(<PageLinks />, { permissions: ['view_extractdata'] });
  const link = await screen.findByRole('link', { name: /^Figures for/ });
  expect(link).toHaveAttribute('href', '/?country=NPL');
});

test('tells a role without pages whom to ask', async () => {
  await renderWithProviders(<PageLinks />, { permissions: [] });
  expect(await screen.findByText(/^Ask an administrator/)).toBeVisible();
  expect(screen.queryByRole('link')).toBeNull();
});
