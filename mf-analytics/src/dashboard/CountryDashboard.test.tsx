import { roundedPercent } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import type { Total } from '@amc-portal/shared-sdk/contract';
import { failure, renderWithProviders, type ApiReplies } from '@amc-portal/shared-sdk/testing';
import { fireEvent, renderHook, screen, waitFor } from '@testing-library/react';
import { FIRST_QUARTER, WHOLE_YEAR } from '../figure-coverage/testTotal';
import { CountryDashboard } from './CountryDashboard';

jest.mock('@ant-design/charts', () => {
  const Points = ({ data }: { data: { label: string; value: number | null }[] }) =>
    data.map(({ label, value }) => `${label}=${value}`).join(' ');
  return { Line: Points, Column: Points, Bar: Points };
});

const UPLOAD = '/data-entry/module/aggregated-data/form';
const TOTAL: Total = { ...WHOLE_YEAR, left_out: 7, status: 'draft', coverage: ['PUB/C'] };
const LIKE_FOR_LIKE = 'GET aggregate-data/like-for-like/';
const tile = (name: string) => screen.findByRole('group', { name });

function figures(change: Partial<Total> = {}): ApiReplies {
  return {
    'GET aggregate-data/countries-with-data/': {
      results: [{ iso3: 'NPL', name: 'Nepal', years: [2021, 2023] }],
    },
    'GET aggregate-data/total/': { total: { ...TOTAL, ...change } },
    'GET aggregate-data/trend/': {
      trend_data: [
        { ...TOTAL, year: 2021, did: 8, status: 'approved' },
        { ...TOTAL, ...change },
      ].map((one) => ({
        ...one,
        aware: [],
      })),
    },
    [LIKE_FOR_LIKE]: { like_for_like: null },
    'GET aggregate-data/indicators/': { indicators: null },
    'GET aggregate-data/data-submitted-year/': { results: [2023, 2021] },
    'GET aggregate-data/aware/': { data: [] },
    'GET aggregate-data/atc/': { atc_data: [] },
    'GET aggregate-data/roa/': { roa_data: [] },
    'GET aggregate-data/monthly/': { results: [] },
    'GET aggregate-data/provinces/': { results: [] },
    'GET aggregate-data/chart-filters/': { provinces: ['Hills'], sources: ['Alpha', 'Beta'] },
  };
}

test("opens on the user's country and latest year, with a gap for a year without data", async () => {
  const { requests } = await renderWithProviders(<CountryDashboard />, { replies: figures() });
  expect(await screen.findByText('10.00')).toBeVisible();
  expect(screen.getByText('51.3%')).toBeVisible();
  expect(screen.getByText('Provisional figures: not yet approved.')).toBeVisible();
  expect(await screen.findByText('2021=8 2022=null 2023*=10')).toBeVisible();
  expect(screen.getByText('Covers 2023: public community only.')).toBeVisible();
  expect(await tile('Change on 2022')).toHaveTextContent('–No figures for 2022');
  expect(requests('GET aggregate-data/total/').map(({ query }) => query)).toEqual([
    { input_country: 'NPL', reporting_year: '2023' },
  ]);
});

test('shows months beside last year, and narrows every chart to a province', async () => {
  const month = (did: number | null, missing_sources: string[] = []) => ({
    ...{ period: '', did, ddd: did, access_share: null, aware: [], missing_sources },
    lacks_source: missing_sources.length > 0,
  });
  const results = [month(5), month(6, ['Beta']), month(null)].map((one) => ({
    ...one,
    last_year: month(4),
  }));
  const replies = {
    ...figures(),
    'GET aggregate-data/monthly/': { results },
    'GET aggregate-data/provinces/': { results: [{ ...TOTAL, name: 'Hills', did: 20 }] },
  };
  const { requests } = await renderWithProviders(<CountryDashboard />, { replies });
  expect(await screen.findByText('Jan=5 Feb‡=6 Mar=null Jan=4 Feb‡=4 Mar=4')).toBeVisible();
  expect(screen.getByText(/^‡ .*Missing: Beta \(February 2023\)/)).toBeVisible();
  expect(await screen.findByText('Hills=20')).toBeVisible();

  fireEvent.mouseDown(screen.getByLabelText('Province'));
  fireEvent.click(await screen.findByTitle('Hills'));
  await waitFor(() => {
    for (const call of ['total', 'trend', 'monthly', 'aware', 'like-for-like'] as const)
      expect(requests(`GET aggregate-data/${call}/`).at(-1)?.query.province).toBe('Hills');
  });
  expect(screen.getByText('Explain the change').closest('a')?.href).toContain('province=Hills');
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

test('says once what a part year covers, and names its months with the DID', async () => {
  const slice = { code: 'O', name: 'Oral', ddd: 900, did: 10, share: 1 };
  const replies = {
    ...figures({
      ...FIRST_QUARTER,
      market_coverage: 0.8,
      province_share: 0.4,
      skipped_lines: 3,
      skipped_share: 0.06,
    }),
    'GET aggregate-data/roa/': { roa_data: [slice] },
  };
  await renderWithProviders(<CountryDashboard />, { replies });
  expect(await screen.findByText('† Part year: 2023 (January to March).')).toBeVisible();
  expect(await screen.findByLabelText(/^Routes: .*January to March 2023/)).toBeVisible();
  expect(await tile('DID')).toHaveTextContent(/10\.00.*January to March 2023/);
  const note = screen.getByRole('note');
  for (const once of [
    /75\.3% of the DID/,
    /80\.0%/,
    /40\.0%/,
    /recognised: 3, with 6\.0%/,
    /Provisional figures/,
  ]) {
    expect(note).toContainElement(screen.getByText(once));
  }
});

test.each([
  [
    { estimated_share: 0.252 },
    /Some sources have not.* 25\.2% of the DID/,
    /2023 \(25\.2% estimated\)$/,
  ],
  [{ status: 'approved', is_outdated: true }, /divided by 365 days/, /some months missing\)$/],
  [{}, /missing from other data/, /a day$/],
])('tells twelve months with a gap apart: %j', async (change, caveat, didNote) => {
  const replies = figures({ is_part_year: true, ...change });
  await renderWithProviders(<CountryDashboard />, { replies });
  expect(await screen.findByText(caveat)).toBeVisible();
  expect(await tile('DID')).toHaveTextContent(didNote);
});

const compared = (did: number | null, more: object) => ({
  from: { year: 2022, did },
  to: { year: 2023, did },
  months: WHOLE_YEAR.months,
  differences: [],
  ...more,
});

test.each([
  [
    'whole years',
    compared(10, { change: 0.25, plain_change: 0.25 }),
    /\+25\.0%In DID\. Whole years are compared\.$/,
  ],
  [
    'seven months without a population',
    compared(null, {
      months: [1, 2, 3, 4, 5, 6, 7],
      differences: ['months'],
      change: -0.023,
      plain_change: -0.46,
    }),
    /-2\.3%In DDD\. Compared: January to July\..*totals differ by -46\.0%/,
  ],
  ['years that share nothing', null, /–The years cannot be compared/],
])('gives the change like for like: %s', async (_case, like_for_like, text) => {
  const trend_data = [2022, 2023].map((year) => ({ ...TOTAL, year, aware: [] }));
  const replies = {
    ...figures(),
    'GET aggregate-data/trend/': { trend_data },
    [LIKE_FOR_LIKE]: { like_for_like },
  };
  await renderWithProviders(<CountryDashboard />, { replies });
  const change = await tile('Change on 2022');
  await waitFor(() => expect(change).toHaveTextContent(text));
});

test("rounds a share as amc-core does for the server's texts", () => {
  const share = renderHook(useFormat).result.current.shareBeside([0.7]);
  for (const gap of [0, 0.01, 0.00051, 0.00049, 0.00004, 1e-8, 1e-13])
    for (const value of [0.7 - gap, 0.7 + gap])
      expect(parseFloat(share(value))).toBe(roundedPercent(value, [0.7]));
});

test('explains unknown AWaRe groups and routes', async () => {
  const none = { O: [], P: [] };
  const indicators = {
    oral_share: null,
    du75: none,
    du90: none,
    substances: none,
    levels: [],
    strata: [],
    left_out: [],
  };
  const replies = {
    ...figures({ ...FIRST_QUARTER, access_share: null, is_aware_unknown: true }),
    'GET aggregate-data/countries-with-data/': { results: [{ iso3: 'NPL', years: [2023] }] },
    'GET aggregate-data/indicators/': { indicators },
    'GET aggregate-data/aware/': {
      data: [{ code: 'Access', name: 'Access', ddd: 0, did: 0, share: null }],
    },
    'GET aggregate-data/roa/': {
      roa_data: [{ code: '-', name: 'Route not given', ddd: 900, did: 10, share: 1 }],
    },
  };
  await renderWithProviders(<CountryDashboard />, { replies });
  expect(await screen.findByText('Route not given=1')).toBeVisible();

  expect(await tile('Access share')).toHaveTextContent('–The AWaRe shares are unknown');
  expect(await tile('Oral share')).toHaveTextContent('–The data gives no routes');
  expect(screen.queryByText(/Access=|0 make up/)).toBeNull();
});

test('the trend adds only the caveats in which another year differs', async () => {
  const shared = { market_coverage: 0.8, skipped_lines: 1 };
  const trend_data = [
    { ...TOTAL, ...shared, year: 2022, skipped_share: 0.4, aware: [] },
    { ...TOTAL, ...shared, skipped_share: 0.01, aware: [] },
  ];
  const replies = { ...figures(trend_data[1]), 'GET aggregate-data/trend/': { trend_data } };
  await renderWithProviders(<CountryDashboard />, { replies });
  expect(await screen.findByText(/skipped.*: 2022 \(40\.0%\)\.$/)).toBeVisible();
  expect(screen.getAllByText(/80\.0%/)).toHaveLength(1);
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

test.each([
  [0.6996, '69.96%9.96 points above the 60% target0.04 points short of the 70% target'],
  [0.59997, '59.997%0.003 points short of the 60% target10.003 points short of the 70% target'],
  [0.7 - 1e-16, '70.0%10.0 points above the 60% targetExactly at the 70% target'],
])('an Access share of %d has the digits that its verdict needs', async (access_share, text) => {
  const replies = figures({
    access_share,
    market_coverage: 0.9996,
    skipped_lines: 1,
    skipped_share: 0.0002,
  });
  await renderWithProviders(<CountryDashboard />, { replies });
  expect(await tile('Access share')).toHaveTextContent(text);
  expect(screen.getByText(/99\.96%/)).toBeVisible();
  expect(screen.getByText(/ 0\.02%/)).toBeVisible();
});

test("a note is read and saved under its chart's filters, with the provisional mark", async () => {
  const [LIST, ADD] = [
    'GET aggregate-data/graph-note-list/',
    'POST aggregate-data/graph-note-add/',
  ] as const;
  const { user, requests } = await renderWithProviders(<CountryDashboard />, {
    path: '/?level=H',
    permissions: ['view_graphnoterecord', 'add_graphnoterecord'],
    replies: {
      ...figures(),
      'GET aggregate-data/roa/': {
        roa_data: [{ code: 'O', name: 'Oral', did: 10, ddd: 5, share: 1 }],
      },
      [LIST]: { count: 0, results: [] },
      [ADD]: { message: 'Added.', data: {} },
    },
  });
  await user.click(await screen.findByLabelText(/^Add a note to .*[Rr]oute/));
  await user.type(screen.getByLabelText('Note'), 'Hm');
  await user.click(screen.getByText('Save'));

  const figure = { chart: 'route NPL 2023', link: '/?country=NPL&year=2023&level=H' };
  await waitFor(() => expect(requests(ADD)).toHaveLength(1));
  expect(requests(ADD)[0].body).toMatchObject({
    ...figure,
    figures: [{ label: 'Oral', is_provisional: true }],
  });
  expect(requests(LIST).map(({ query }) => query)).toContainEqual(expect.objectContaining(figure));
});

test('a chart says so when its notes fail to load', async () => {
  await renderWithProviders(<CountryDashboard />, {
    permissions: ['view_graphnoterecord'],
    replies: {
      ...figures(),
      'GET aggregate-data/roa/': {
        roa_data: [{ code: 'O', name: 'Oral', did: 10, ddd: 5, share: 1 }],
      },
      'GET aggregate-data/graph-note-list/': () => failure(400),
    },
  });
  expect((await screen.findAllByText(/notes on this chart could not be loaded/))[0]).toBeVisible();
});

test.each([
  [false, [2021, 2023], ['2021', '2022', '2023']],
  [true, [2021], ['2021']],
])('a note on the trend can end in the year in view: %s', async (endsInView, years, labels) => {
  const ADD = 'POST aggregate-data/graph-note-add/';
  const { requests } = await renderWithProviders(<CountryDashboard />, {
    path: '/?year=2021',
    permissions: ['add_graphnoterecord'],
    replies: { ...figures(), [ADD]: { message: 'Added' } },
  });
  fireEvent.click((await screen.findAllByText('Add a note'))[0]);
  fireEvent.change(await screen.findByLabelText('Note'), { target: { value: 'It rose' } });
  if (endsInView) fireEvent.click(screen.getByLabelText(/only about the years up to 2021/));
  fireEvent.click(screen.getByText('Save'));
  await waitFor(() =>
    expect(requests(ADD)[0]?.body).toMatchObject({
      chart: 'trend NPL',
      sources: years.map((year) => ({ year })),
      figures: labels.map((label) => ({ label })),
    }),
  );
});

test('what needs attention arrives in a line that was kept free, and opens only when asked', async () => {
  const data = { late_sources: [], open_warnings: [], returned_years: [2021], waiting_files: 3 };
  let answer;
  const reply = new Promise((resolve) => (answer = resolve));
  await renderWithProviders(<CountryDashboard />, {
    permissions: ['view_glassproductdata', 'add_glassproductdata'],
    replies: { ...figures(), 'GET sources/to-do/': () => reply },
  });
  await screen.findByText('10.00');
  const kept = [...document.querySelectorAll('[style*=min-height]:empty')].filter(
    (line) => getComputedStyle(line).display !== 'none',
  );
  answer({ data });
  const opener = (await screen.findByText('Needs your attention: 2')).closest('button');
  expect(kept).toContain(opener.parentElement);
  expect(screen.queryByText('Files to review: 3')).toBeNull();
  fireEvent.click(opener);
  expect(screen.getByText('Files to review: 3')).toBeVisible();
});
