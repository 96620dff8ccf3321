import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { PreliminaryPage } from './PreliminaryPage';

test("hands the user's country and choices on to the form", async () => {
  const { user } = await renderWithProviders(<PreliminaryPage />, {
    path: '/start',
    permissions: [],
    replies: { 'GET aggregate-data/data-submitted-year/': { results: [] } },
  });
  await user.click(await screen.findByLabelText('Sector'));
  await user.click(await screen.findByText('Private'));
  expect(screen.getByText('Continue').closest('a')).toHaveAttribute(
    'href',
    '/data-entry/module/aggregated-data/form?sector=PRI&country=NPL',
  );
});
