import type { Total } from '@amc-portal/shared-sdk/contract';
import { renderWithProviders, type ApiReplies } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { CountryDashboard } from './CountryDashboard';

jest.mock('@ant-design/charts', () => {
  const Points = ({ data }: { data: { label: string; value: number | null }[] }) =>
    data.map(({ label, value }) => `${label}=${value}`).join(' ');
  return { Line: Points, Column: Points, Bar: Points };
});

const UPLOAD = '/data-entry/module/aggregated-data/form';
const TOTAL = {
  year: 2023,
  ddd: 36_500_000,
  did: 10,
  packages: 1000,
  access_share: 0.5126,
  left_out: 7,
  status: 'draft',
  is_population_missing: false,
  has_example_data: false,
  is_part_year: false,
  index_year: 2025,
  is_starter_index: false,
  edition_id: 1,
  is_older_edition: false,
  coverage: ['PUB/C'],
} satisfies Total;

function figures(change: Partial<Total> = {}): ApiReplies {
  return {
    'GET aggregate-data/countries-with-data/': {
      results: [{ iso3: 'NPL', name: 'Nepal', years: [2021, 2023] }],
    },
    'GET aggregate-data/total/': { total: { ...TOTAL, ...change } },
    'GET aggregate-data/trend/': {
      trend_data: [{ ...TOTAL, year: 2021, did: 8, status: 'approved' }, TOTAL].map((one) => ({
        ...one,
        aware: [],
      })),
    },
    'GET aggregate-data/indicators/': { indicators: null },
    'GET aggregate-data/data-submitted-year/': { results: [2023, 2021] },
    'GET aggregate-data/aware/': { data: [] },
    'GET aggregate-data/atc/': { atc_data: [] },
    'GET aggregate-data/roa/': { roa_data: [] },
  };
}

test("opens on the user's country and latest year, with a gap for a year without data", async () => {
  const { requests } = await renderWithProviders(<CountryDashboard />, { replies: figures() });
  expect(await screen.findByText('10.00')).toBeVisible();
  expect(screen.getByText('51.3%')).toBeVisible();
  expect(screen.getByText('Provisional figures: not yet approved.')).toBeVisible();
  expect(await screen.findByText('2021=8 2022=null 2023*=10')).toBeVisible();
  expect(screen.queryByText(/Months are missing/)).not.toBeInTheDocument();
  expect(requests('GET aggregate-data/total/').map(({ query }) => query)).toEqual([
    { input_country: 'NPL', reporting_year: '2023' },
  ]);
});

test('warns of a missing population, invented rows and the starter table', async () => {
  const replies = figures({
    did: null,
    is_population_missing: true,
    has_example_data: true,
    is_starter_index: true,
  });
  await renderWithProviders(<CountryDashboard />, { replies });
  expect(await screen.findByText(/A population is missing for 2023/)).toBeVisible();
  expect(screen.getByRole('group', { name: 'DID' })).toHaveTextContent('–');
  expect(screen.getByText(/include invented example rows/)).toBeVisible();
  expect(screen.getByText(/starter table/)).toBeVisible();
});

test('warns of missing months above the figures, and names the year under the trends', async () => {
  const trend_data = [
    { ...TOTAL, year: 2021, aware: [] },
    { ...TOTAL, is_part_year: true, aware: [] },
  ];
  const slice = { code: 'O', name: 'Oral', ddd: 36_500_000, did: 10, share: 1 };
  const replies = {
    ...figures({ is_part_year: true }),
    'GET aggregate-data/trend/': { trend_data },
    'GET aggregate-data/roa/': { roa_data: [slice] },
  };
  await renderWithProviders(<CountryDashboard />, { replies });
  expect(await screen.findByText(/Months are missing from the data for 2023/)).toBeVisible();
  expect((await screen.findAllByText(/Months are missing in 2023, so/))[0]).toBeVisible();
  expect((await screen.findAllByText(/Months are missing, so/))[0]).toBeVisible();
});

test.each([
  ['both years are whole', false, false, '+25.0% on 2022'],
  ['this year lacks months', true, false, null],
  ['last year lacks months', false, true, null],
])('compares with last year only if it can: %s', async (_case, isPart, wasPart, change) => {
  const trend_data = [
    { ...TOTAL, year: 2022, did: 8, is_part_year: wasPart, aware: [] },
    { ...TOTAL, is_part_year: isPart, aware: [] },
  ];
  const replies = {
    ...figures({ is_part_year: isPart }),
    'GET aggregate-data/trend/': { trend_data },
  };
  await renderWithProviders(<CountryDashboard />, { replies });
  await screen.findByText('2022*=8 2023*=10');
  expect(screen.queryByText(/% on 2022/)?.textContent ?? null).toBe(change);
});

test('takes a missing population, and then shows the DID', async () => {
  const totals = jest
    .fn()
    .mockReturnValueOnce({ total: { ...TOTAL, did: null, is_population_missing: true } })
    .mockReturnValue({ total: TOTAL });
  const { user, requests } = await renderWithProviders(<CountryDashboard />, {
    permissions: ['add_totalpopulation'],
    replies: {
      ...figures(),
      'GET aggregate-data/total/': totals,
      'POST glass-data/population-create/': Response.json({}),
    },
  });
  await user.click(await screen.findByLabelText('Population in 2023'));
  await user.paste('10,000,000');
  await user.click(screen.getByText('Save population'));
  expect(await screen.findByText('10.00')).toBeVisible();
  expect(requests('POST glass-data/population-create/')[0]?.body).toEqual({
    country: 'NPL',
    year: 2023,
    population: 10_000_000,
  });
});

test('leads from a year without figures to the latest one', async () => {
  const { user, address } = await renderWithProviders(<CountryDashboard />, {
    path: '/?year=2019',
    replies: figures(),
  });
  await user.click(await screen.findByText('Show 2023'));
  expect(address()).toBe('/?country=NPL&year=2023');
});

test.each([
  ['staff', [], 'NPL'],
  ['an administrator', ['all_countries' as const], 'ATA'],
])('gives %s an example, and leads to its upload', async (_, permissions, country) => {
  jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  const { user, address, requests } = await renderWithProviders(<CountryDashboard />, {
    permissions,
    pages: [UPLOAD],
    replies: {
      'GET aggregate-data/countries-with-data/': { results: [] },
      'GET aggregate-data/example-file/': new Response('COUNTRY'),
    },
  });
  await user.click(await screen.findByText('Download the example file'));
  await user.click(await screen.findByText('Upload the example file'));
  expect(requests('GET aggregate-data/example-file/')[0]?.query).toEqual({ country });
  expect(address()).toBe(`${UPLOAD}?country=${country}`);
});
