import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import { ActivityPage } from './ActivityPage';

test('the grid takes keys and pasted cells, and saves only numbers', async () => {
  const quarter = { first_month: 1, last_month: 3, patient_days: 900, admissions: 90 };
  const { user, requests } = await renderWithProviders(<ActivityPage />, {
    permissions: ['own_hospital'],
    path: '/?year=2023',
    replies: {
      'GET sources/activity/': { results: [{ source: 'Invented', periods: [quarter] }] },
      'POST sources/activity-save/': {
        message: 'Stored',
        data: { added: 2, replaced: 0, unchanged: 0 },
      },
    },
  });
  await user.click(await screen.findByLabelText('Patient-days, January to March 2023'));
  await user.keyboard('{Enter}');
  await user.paste('1,200\t30\r\nmany\t\r\n');
  expect(screen.getByText('Save').closest('button').disabled).toBe(true);
  await user.keyboard('{ArrowDown}7');
  await user.click(screen.getByText('Save'));

  expect(requests('POST sources/activity-save/')[0].body.periods).toMatchObject([
    { first_month: 4, patient_days: 1200, admissions: 30, before: { patient_days: null } },
    { first_month: 5, patient_days: 7, admissions: null },
  ]);
});

test("a colleague's newer amount is shown, and the typed one can be saved over it", async () => {
  let period = { first_month: 1, last_month: 1, patient_days: 900, admissions: 90 };
  const { user, requests } = await renderWithProviders(<ActivityPage />, {
    permissions: ['own_hospital'],
    path: '/?year=2023',
    replies: {
      'GET sources/activity/': () => ({ results: [{ source: 'Invented', periods: [period] }] }),
      'POST sources/activity-save/': () => {
        period = { ...period, patient_days: 950, admissions: 95 };
        return failure(409, { code: 'stale_edit' });
      },
    },
  });
  await user.type(await screen.findByLabelText('Patient-days, January 2023'), '1');
  await user.click(screen.getByText('Save'));
  await screen.findByText('950');
  await user.click(screen.getByText('Save my changes'));

  await waitFor(() =>
    expect(requests('POST sources/activity-save/')[1].body.periods).toMatchObject([
      { patient_days: 9001, admissions: 95, before: { patient_days: 950, admissions: 95 } },
    ]),
  );
});
