import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { FIRST_QUARTER, WHOLE_YEAR } from '../figure-coverage/testTotal';
import { CountryAnalysisPage } from './CountryAnalysisPage';

jest.mock('@ant-design/charts', () => {
  const Plot = ({ data }) => data.map((one) => `${one.label}:${one.value}`).join(' ');
  return { Line: Plot, Column: Plot, Bar: Plot };
});

const entry = (country_name, year, did, more = {}) => ({
  ...WHOLE_YEAR,
  country: country_name.slice(0, 3).toUpperCase(),
  country_name,
  year,
  did,
  ddd: 1000,
  access_share: null,
  aware: [],
  edition_id: 2,
  coverage: ['PUB/C', 'PUB/H'],
  ...more,
});

function renderPage(comparison_data, path = '/') {
  return renderWithProviders(<CountryAnalysisPage />, {
    path,
    replies: {
      'GET aggregate-data/countries-with-data/': {
        results: [{ iso3: 'PER', name: 'Peru', years: [2023] }],
      },
      'GET aggregate-data/did-comparision/': { comparison_data },
      'GET aggregate-data/atc3-list/': { atc3_values: [] },
      'GET aggregate-data/graph-note-list/': { count: 0, results: [] },
    },
  });
}

test('draws gaps, ranks only by DID, and says what does not compare', async () => {
  await renderPage([
    entry('India', 2021, 8, { edition_id: 1, has_example_data: true }),
    entry('India', 2023, 10, { status: 'draft', left_out: 2 }),
    entry('Kenya', 2023, null, { is_population_missing: true }),
    entry('Peru', 2023, 12, { coverage: ['PUB/H'], ...FIRST_QUARTER }),
  ]);
  expect(await screen.findByText(/^2021:8 2022:null 2023\*†:10 2021:null/)).toBeVisible();
  expect(await screen.findByText('Peru†:12 India*:10')).toBeVisible();
  expect([...screen.getByRole('note').querySelectorAll('li')].map((li) => li.textContent)).toEqual(
    [
      /invented.*: India \(2021\)\./,
      /Part years.*: Peru 2023 \(January to March\)\./,
      /Not comparable.*: Peru \(2023: public hospitals only\)\./,
      /older edition.*: India \(2021\)\./,
      /Provisional.*: India \(2023\)\./,
      /population.*: Kenya \(2023\)\./,
      /left out: India \(2 rows\)\./,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(screen.getAllByText(/Not comparable/)).toHaveLength(1);
  expect(screen.getByText('January to March').closest('td')).toHaveTextContent('12.00');
  expect(screen.getByText('10.00*')).toBeVisible();
  expect(screen.getByText('Peru', { selector: 'a' })).toHaveAttribute(
    'href',
    '/?country=PER&year=2023',
  );
});

test('draws a few lines of many, and ranks the latest year that most countries have', async () => {
  const many = [...'ABCDEFGHIJKL'].map((letter) => entry(letter.repeat(3), 2022, 5));
  await renderPage([...many, entry('LLL', 2023, 6)]);
  expect(await screen.findByText(/Lines are drawn for 5 of 12 countries/)).toBeVisible();
  expect(screen.getByText('Highest consumption first, 2022')).toBeVisible();
  expect(screen.queryByRole('note')).toBeNull();
});

test('shows no use as 0, and names a linked country that the user may not see', async () => {
  await renderPage([entry('Peru', 2023, 0, { ddd: 0 })], '/?countries=PER,ATA&aware=Reserve');
  expect(await screen.findByText('Peru:0')).toBeVisible();
  expect(screen.getByText('0.00')).toBeVisible();
  expect(screen.getByRole('alert')).toHaveTextContent(
    'Antarctica has no data here that you may see.',
  );
});
