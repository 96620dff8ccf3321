import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import { YearFilesPage } from './YearFilesPage';

const WORKBOOK = 'POST exports/who-workbook/';
const PART_YEAR = {
  code: 'who_part_year',
  message: '2022 lacks months.',
  severity: 'error',
  lifted_by: 'estimate_year',
};

const readiness = ({ query }) => ({
  data: {
    country: 'NPL',
    year: Number(query.year),
    is_draft: query.year === '2022',
    workbook: { gaps: query.year === '2022' ? [PART_YEAR] : [] },
    glass: { detail: 'product', gaps: [], findings: [], finding_counts: {} },
    downloads: [],
  },
});

test('asks before it estimates another year, or fills a copy that gives other figures', async () => {
  const { user, requests } = await renderWithProviders(<YearFilesPage />, {
    path: '/files?country=NPL&year=2023',
    permissions: ['view_glassproductdata'],
    replies: {
      'GET aggregate-data/data-submitted-year/': { results: [2022, 2023] },
      'GET aggregate-data/total/': {
        total: { status: 'approved', ddd: 3650, did: 10, months: [] },
      },
      'GET exports/glass-questionnaire/': { data: { national_population: 1000, answers: [] } },
      'GET exports/who-readiness/': readiness,
      [WORKBOOK]: failure(422, { code: 'who_file_differs', message: 'Other DDD.' }),
    },
  });
  await user.upload(
    await screen.findByLabelText('Your copy of the workbook'),
    new File(['copy'], 'who.xlsx'),
  );
  const button = () => screen.getByText('Fill and download the workbook').closest('button');
  expect(button()).toBeEnabled();

  await user.click(screen.getByLabelText('2022'));
  expect(await screen.findByText('2022 lacks months.')).toBeInTheDocument();
  expect(screen.getByText(/2022 is not approved/)).toBeInTheDocument();
  expect(button()).toBeDisabled();
  await user.click(screen.getByLabelText(/Estimate the whole year/));
  await user.click(button());

  expect(await screen.findByText('Other DDD.')).toBeInTheDocument();
  expect(button()).toBeDisabled();
  await user.click(screen.getByLabelText(/Download it although/));
  await user.click(button());
  await waitFor(() =>
    expect(requests(WORKBOOK).map(({ body }) => body)).toMatchObject([
      { years: '2022,2023', estimate_year: 'true', accept_differences: 'false' },
      { years: '2022,2023', estimate_year: 'true', accept_differences: 'true' },
    ]),
  );
});
