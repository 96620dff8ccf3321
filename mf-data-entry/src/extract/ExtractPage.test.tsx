import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import { ExtractPage } from './ExtractPage';

const COUNT = 'GET glass-data/aggregated-data-count/';
const EXPORT = 'GET glass-data/aggregated-data-export/';
const NEPAL = { iso3: 'NPL', name: 'Nepal', years: [2023] };
const FLAGS = {
  is_provisional: false,
  is_population_missing: false,
  has_example_data: false,
  is_part_year: false,
};
const counted = (more = {}) => ({
  data: { rows: 1200, left_out: 7, fits_xlsx: true, ...FLAGS, ...more },
});

function open(count, results = [NEPAL]) {
  return renderWithProviders(<ExtractPage />, {
    path: '/extract?countries=NPL&years=2023',
    replies: {
      'GET aggregate-data/countries-with-data/': { results },
      [COUNT]: count,
      [EXPORT]: failure(409),
    },
  });
}

test('counts and downloads what the address chooses', async () => {
  const page = await open(counted());
  expect(await screen.findByText('1,200 rows')).toBeInTheDocument();
  expect(screen.getByText(/7 stored rows have no DDD/)).toBeInTheDocument();

  await page.user.click(screen.getByRole('button', { name: 'Download Excel (.xlsx)' }));
  await waitFor(() => expect(page.requests(EXPORT)).toHaveLength(1));
  const query = { countries: 'NPL', years: '2023', scope: 'all', detail: 'substance' };
  expect(page.requests(COUNT)[0].query).toEqual(query);
  expect(page.requests(EXPORT)[0].query).toEqual({ ...query, format: 'xlsx' });
});

test('offers only CSV for more rows than a sheet holds', async () => {
  await open(counted({ fits_xlsx: false }));
  expect(await screen.findByRole('button', { name: 'Download CSV' })).toBeEnabled();
  expect(screen.getByRole('button', { name: 'Download Excel (.xlsx)' })).toBeDisabled();
});

test('shows why an extract is refused', async () => {
  await open(failure(422, { message: 'There are no products.' }));
  expect(await screen.findByText('There are no products.')).toBeInTheDocument();
});

test('says when there is nothing to extract', async () => {
  await open(counted(), []);
  expect(await screen.findByText('There are no figures to extract yet')).toBeInTheDocument();
});
