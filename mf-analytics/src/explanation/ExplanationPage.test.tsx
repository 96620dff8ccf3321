import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { FIRST_QUARTER, WHOLE_YEAR } from '../figure-coverage/testTotal';
import { ExplanationPage } from './ExplanationPage';

jest.mock('@ant-design/charts', () => ({
  Bar: ({ data }) => data.map(({ label, low, high }) => `${label} ${low}-${high}`).join(', '),
}));

const CHANGE = 'GET aggregate-data/change/';
const total = (year, did, status = 'approved') => ({ ...WHOLE_YEAR, year, did, status });
const parts = { volume: 3, new: 0, gone: -0.5, population: -1, coverage: 0.5, revision: 0 };
const EXPLAINED = {
  from: total(2021, 20),
  to: total(2023, 22, 'draft'),
  obstacles: [],
  change: {
    parts,
    substances: [{ atc5: 'J01CA04', name: 'amoxicillin', did_from: 20, did_to: 22, parts }],
    products: null,
    part_years: [],
    has_substance_rows: false,
    is_only_one_by_province: false,
    coverage: [
      { cause: 'stratum', year: 2023, sector: 'PRI', level: 'H', atc_classes: ['J01'], did: 0.5 },
    ],
  },
};
const GAP = {
  target: 0.7,
  access_share: 0.5,
  is_met: false,
  ddd_to_move: 199.2,
  total_ddd: 996,
  watch_ddd: 498,
  watch: [{ code: 'J01DD04', name: 'ceftriaxone', ddd: 498, share: 1 }],
};

function open({ years = [2020, 2021, 2023], change = EXPLAINED, gap = GAP, path = '/' } = {}) {
  return renderWithProviders(<ExplanationPage />, {
    path,
    replies: {
      'GET aggregate-data/countries-with-data/': { results: [{ iso3: 'NPL', years }] },
      'GET aggregate-data/data-submitted-year/': { results: years },
      'GET aggregate-data/total/': ({ query }) => ({
        total: query.reporting_year === '2023' ? change.to : change.from,
      }),
      'GET aggregate-data/aware/': { data: [{ code: 'Watch', share: 0.4 }] },
      'GET aggregate-data/access-gap/': { access_gap: gap },
      [CHANGE]: change,
    },
  });
}

test('explains the latest year against the one before, and keeps another choice in the address', async () => {
  const { user, requests, address } = await open();
  expect(
    await screen.findByText('Consumption rose from 20.00 to 22.00 DID (+2.00).'),
  ).toBeVisible();
  const summary = screen.getByText(/^Higher sales/).closest('ul');
  expect([...summary.children].map(({ textContent }) => textContent)).toEqual([
    'Higher sales of the medicines found in both years added 3.00 DID.',
    'Dividing by a larger population took off 1.00 DID.',
    'Products counted in 2021 but not in 2023 account for -0.50 DID.',
    expect.stringContaining('do not cover the same data, which accounts for +0.50 DID.'),
    'The substance whose sales rose most is amoxicillin (+2.50 DID).',
  ]);
  expect(await screen.findByText('Provisional, not yet approved: 2023.')).toBeVisible();
  expect(
    await screen.findByText(
      '2021 18-20, Volume 20-23, New products 23-23, Products gone 22.5-23, ' +
        'Population 21.5-22.5, Coverage 21.5-22, DDD revisions 22-22, 2023* 18-22',
    ),
  ).toBeVisible();
  expect(screen.getByText('The axis starts at 18, not at 0.')).toBeVisible();
  expect(screen.getByText('Private, hospital (J01)')).toBeVisible();
  expect(screen.queryByText('By product')).toBeNull();

  await user.click(screen.getByLabelText('From year'));
  await user.click(screen.getByTitle('2020'));
  expect(address()).toBe('/?country=NPL&from=2020&year=2023');
  expect(requests(CHANGE).map(({ query }) => query.from_year)).toEqual(['2021', '2020']);
});

test.each([2021, 2023])(
  'offers only earlier years, also to a link from %i to 2021',
  async (from) => {
    const { user, requests } = await open({ path: `/?from=${from}&year=2021` });
    await user.click(await screen.findByLabelText('From year'));
    const offered = document.querySelectorAll('.ant-select-item-option');
    expect([...offered].map(({ textContent }) => textContent)).toEqual(['2020']);
    expect(requests(CHANGE).map(({ query }) => query.from_year)).toEqual(['2020']);
  },
);

test('explains nothing of the own country to a link for one that the user may not see', async () => {
  const { requests } = await open({ path: '/?country=ATA' });
  expect(await screen.findByText('Antarctica has no data here that you may see.')).toBeVisible();
  expect(requests(CHANGE)).toEqual([]);
});

test('names the months of a part year, and counts what one year lacks as coverage', async () => {
  const cause = {
    year: 2021,
    sector: 'PRI',
    level: 'C',
    province: null,
    atc_classes: [],
    months: [],
    did: -1,
  };
  const coverage = [
    { ...cause, cause: 'source', source: 'Beta' },
    { ...cause, cause: 'months', source: '', months: [4, 5, 6, 7, 8, 9, 10, 11, 12] },
    { ...cause, cause: 'reach', source: null },
  ];
  const to = { ...EXPLAINED.to, ...FIRST_QUARTER };
  await open({
    change: { ...EXPLAINED, to, change: { ...EXPLAINED.change, part_years: [2023], coverage } },
  });
  for (const text of [
    'The figure is 20.00 DID for 2021 and 22.00 DID for January to March 2023, a difference of +2.00.',
    /The other months count as coverage/,
    'A source that only one year has (Beta · Private, community)',
    'Months that cannot be compared: April to December (Unnamed source · Private, community)',
    /^A change in market shares.* \(Private, community\)$/,
  ]) {
    expect(await screen.findByText(text)).toBeVisible();
  }
});

test('with one year, asks for another and still gives the Access gap, rounded up', async () => {
  const { requests } = await open({ years: [2023] });
  expect(await screen.findByText('There are no figures before 2023')).toBeVisible();
  expect(await screen.findByText('Access is 50.0%: 200 DDD short of the target.')).toBeVisible();
  expect(screen.getByText('That equals 40.0% of all Watch use.')).toBeVisible();
  expect(screen.getByText(/not clinical advice/)).toBeVisible();
  expect(requests(CHANGE)).toEqual([]);
});

test('says why there is no DID, and that the target is met', async () => {
  await open({
    change: {
      ...EXPLAINED,
      change: null,
      obstacles: [{ year: 2021, reason: 'population_missing' }],
    },
    gap: { ...GAP, is_met: true, access_share: 0.8, ddd_to_move: 0, ddd_to_spare: 99.6 },
  });
  expect(await screen.findByText(/A population is missing for 2021/)).toBeVisible();
  expect(await screen.findByText(/It would still be met if 99 DDD moved/)).toBeVisible();
});

test('says that an unknown Access share has no distance from the target', async () => {
  const to = { ...EXPLAINED.to, access_share: null, is_aware_unknown: true };
  await open({ change: { ...EXPLAINED, to }, gap: null });
  expect(await screen.findByText(/^The Access share is unknown/)).toBeVisible();
});
