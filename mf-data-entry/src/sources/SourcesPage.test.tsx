import { setLanguage } from '@amc-portal/shared-sdk';
import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { headlineOf, sourceList } from '../testing/uploads';
import { SourceSelect } from './SourceSelect';
import { SourcesPage } from './SourcesPage';

const SHARE = 'POST sources/market-share/';
const MERGE = 'POST sources/merge/';
const UPDATE = 'PUT sources/update/{id}/';
const WRITER = ['add_glassproductdata', 'change_glassproductdata'];
const STRATUM = { sector: 'PRI', level: 'C', province: null };
const REPORT = { ...STRATUM, months: [1, 2, 3], market_share: null, ddd: 900 };
const YEAR = {
  is_locked: false,
  reports: [
    { ...REPORT, source: 'Alpha', kind: 'importer', tier: 'supply', counting: 'counted' },
    { ...REPORT, source: 'Beta', kind: 'wholesaler', tier: 'distribution', counting: 'other_tier' },
  ],
  tiers: [
    { tier: 'supply', ddd: 900, did: 10, months: [1, 2, 3], counts: 'all' },
    { tier: 'distribution', ddd: 810, did: 9, months: [1, 2, 3], counts: 'none' },
  ],
  chosen_tiers: [],
  market_shares: [{ source: '', market_share: 0.07, sector: 'PRI', level: null }],
  nil_reports: [{ ...STRATUM, id: 5, source: 'Alpha', levels: ['C'], months: [3] }],
};
const MOVED = {
  country: 'NPL',
  year: 2023,
  status: 'draft',
  before: headlineOf(7300, 20),
  after: headlineOf(4380, 12),
};
const DONE = { message: 'Done', data: { years: [MOVED], locked_years: [] } };

async function open(replies = {}, permissions = WRITER, year = YEAR) {
  const page = await renderWithProviders(<SourcesPage />, {
    permissions,
    replies: {
      'GET aggregate-data/data-submitted-year/': { results: [2022, 2023] },
      'GET auth/province-list/': { count: 0, results: [] },
      'GET sources/list/': sourceList('Alpha', 'Beta'),
      'GET sources/year/': { data: year },
      ...replies,
    },
  });
  await screen.findByText('Distribution');
  return { ...page, sent: (call) => page.requests(call).map(({ body }) => body) };
}

const press = async (label) => fireEvent.click(await screen.findByLabelText(label));
const submit = () => fireEvent.click(document.querySelector('[type=submit]'));
const okButton = () => document.querySelector('.ant-modal-footer button:last-child');

afterEach(() => act(() => setLanguage('en')));

async function pick(label, option) {
  fireEvent.mouseDown(await screen.findByLabelText(label));
  fireEvent.click((await screen.findAllByTitle(option)).at(-1));
}

test.each([
  ['a locked year', WRITER, true],
  ['a reader', [], false],
])('shows the latest year, and offers no change of it to %s', async (_, permissions, is_locked) => {
  await open({}, permissions, { ...YEAR, is_locked });
  expect(screen.getByText('Distribution').closest('tr')).toHaveTextContent(
    /January to March9.00810Cross-check$/,
  );
  expect(Boolean(screen.queryByText('2023 is submitted or approved'))).toBe(is_locked);
  for (const change of ['Count this tier', 'Set a market share', 'Add a nil report', 'Take back'])
    expect(screen.queryByText(change)).toBeNull();
});

test('merges only once the effect is shown, and says why a merge is refused', async () => {
  const { sent } = await open({
    'GET sources/list/': sourceList('Alpha', 'Beta', ''),
    [MERGE]: ({ body }) => (body.into === '-' ? DONE : failure(409, { message: 'They overlap.' })),
  });
  await press('Merge: Alpha');
  await pick('Source that stays', 'Beta');
  await screen.findByText('They overlap.');
  expect(okButton()).toBeDisabled();
  await pick('Source that stays', 'Unnamed source');
  await screen.findByText(/12.00/);
  fireEvent.click(okButton());
  await waitFor(() =>
    expect(sent(MERGE).at(-1)).toEqual({ country: 'NPL', source: 'Alpha', into: '-' }),
  );
});

test('previews a change of kind', async () => {
  const { sent } = await open({ [UPDATE]: DONE });
  await press('Change kind: Beta');
  await pick('Kind', 'Hospital');
  fireEvent.click(await screen.findByText('Counts in the national figures'));
  await screen.findByText(/12.00/);
  fireEvent.click(okButton());
  const change = { kind: 'hospital', counts_nationally: true, version: 1 };
  await waitFor(() =>
    expect(sent(UPDATE).slice(-2)).toEqual([{ ...change, dry_run: true }, change]),
  );
});

test("shows a colleague's newer kind, and goes on from their version", async () => {
  const list = sourceList('Alpha', 'Beta');
  const { sent } = await open({
    'GET sources/list/': () => list,
    [UPDATE]: ({ body }) => (body.version === 2 ? DONE : failure(409, { code: 'stale_edit' })),
  });
  await press('Change kind: Beta');
  Object.assign(list.results[1], { kind: 'donor', version: 2 });
  await pick('Kind', 'Hospital');

  expect(await screen.findByText('Donor', { selector: 'bdi' })).toBeInTheDocument();
  await waitFor(() => expect(sent(UPDATE).at(-1)).toMatchObject({ kind: 'hospital', version: 2 }));
});

test('adds a source from the search, and chooses it', async () => {
  const onChange = jest.fn();
  const { requests } = await renderWithProviders(
    <SourceSelect country="NPL" onChange={onChange} />,
    {
      permissions: WRITER,
      replies: {
        'GET sources/list/': sourceList('Alpha'),
        'POST sources/create/': { message: 'Done', data: { name: 'Gamma' } },
      },
    },
  );
  fireEvent.change(await screen.findByRole('combobox'), { target: { value: 'Gamma' } });
  fireEvent.click(await screen.findByTitle('Add “Gamma” as a source'));
  await pick('Kind', 'Wholesaler');
  submit();
  await waitFor(() => expect(onChange.mock.calls).toEqual([['Gamma']]));
  expect(requests('POST sources/create/')[0].body).toEqual({
    country: 'NPL',
    name: 'Gamma',
    kind: 'wholesaler',
  });
});

test.each([
  ['changed', 0.07, { ...YEAR.market_shares[0], market_share: 0.4 }],
  ['added', null, { source: 'Beta', sector: null, level: null, market_share: 0.4 }],
])(
  'shows a market share that a colleague has %s, and saves over it only then',
  async (_, seen, theirs) => {
    let data = YEAR;
    const { sent } = await open({
      'GET sources/year/': () => ({ data }),
      [SHARE]: ({ body }) =>
        body.before.market_share === 0.4 ? DONE : failure(409, { code: 'stale_edit' }),
    });
    if (seen) await press('Change: Unnamed source');
    else {
      fireEvent.click(screen.getByText('Set a market share'));
      await pick('Source', 'Beta');
    }
    data = { ...YEAR, market_shares: [theirs] };
    fireEvent.change(await screen.findByLabelText('Market share'), { target: { value: '20' } });
    submit();

    await screen.findByText('40.0%', { selector: 'dd bdi' });
    submit();
    await waitFor(() =>
      expect(sent(SHARE)).toMatchObject([
        { market_share: 0.2, before: { market_share: seen } },
        { market_share: 0.2, before: { market_share: 0.4 } },
      ]),
    );
  },
);

test('takes a market share as a percentage, written as the language does', async () => {
  const { sent } = await open({ [SHARE]: DONE });
  await act(() => setLanguage('fr'));
  await press(/^Modifier.*Source sans nom/);
  const share = await screen.findByDisplayValue('7');
  fireEvent.change(share, { target: { value: '120' } });
  await screen.findByText(/^Saisissez un pourcentage/);
  fireEvent.change(share, { target: { value: '33,3' } });
  submit();
  const key = { country: 'NPL', year: 2023, source: '-', sector: 'PRI', level: null };
  const before = { market_share: 0.07 };
  await waitFor(() => expect(sent(SHARE)).toEqual([{ ...key, market_share: 0.333, before }]));
});
