import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { labelsOf, lineOf, NO_PACK_SIZE, TABLES } from '../labels/testReadings';
import { ChosenFile, FILE_REPLIES, previewOf, sourceList } from '../testing/uploads';

const CREATE = 'POST aggregate-data/create/';
const INSPECT = 'POST aggregate-data/inspect-table/';
const PROPOSED = {
  sheet: 'Sales',
  header_row: 1,
  columns: { LABEL: 'Item', QUANTITY: 'Price' },
  constants: {},
};
const SAVED = { ...PROPOSED, constants: { SECTOR: 'PRI' }, quantity_unit: 'units' };
const NEEDS_MAPPING = failure(422, { code: 'file_refused', needs_mapping: true });

const previewed = (mapping_used) => previewOf({ mapping_used });

function inspected(changes = {}) {
  const reasons = [
    { field: 'QUANTITY', confidence: 'unsure', code: 'x', message: 'It holds numbers.' },
  ];
  const table = { sheets: ['Sales', 'Notes'], headers: ['Item', 'Price', 'Sold'] };
  const column_values = [[{ value: 'Amoxil', lines: 1 }], null, null];
  const proposal = { origin: 'proposed', mapping: PROPOSED, reasons, missing: [] };
  return {
    data: { ...table, column_values, ...proposal, ...labelsOf([]), findings: [], ...changes },
  };
}

async function upload(replies, path = '/') {
  const page = await renderWithProviders(<ChosenFile />, {
    path,
    permissions: ['add_glassdatamanagement'],
    replies: {
      ...FILE_REPLIES,
      'POST aggregate-data/file-lines/': {
        count: 1,
        headers: ['Item', 'Price', 'Sold'],
        results: [{ row: 2, cells: ['Amoxil', '9.50', '7'], part: 'counted' }],
      },
      'GET sources/list/': sourceList(),
      'GET aggregate-data/countries-with-data/': { results: [] },
      'GET data-upload/reference-tables/': { data: { tables: TABLES } },
      'POST glass-data/accept-labels/': { message: 'Done' },
      ...replies,
    },
  });
  const mappings = (call) =>
    page.requests(call).map(({ body }) => body.mapping && JSON.parse(body.mapping));
  return { ...page, mappings };
}

const click = async (text) => fireEvent.click(await screen.findByText(text));

async function pick(label, option) {
  fireEvent.mouseDown(await screen.findByLabelText(label));
  fireEvent.click((await screen.findAllByTitle(option)).at(-1));
}

test.each([
  ['is accepted', previewed(), 'Confirm upload'],
  ['is refused', failure(422, { code: 'file_refused' }), 'This file cannot be stored as it is'],
])('does not inspect a file with our headers that %s', async (_, reply, text) => {
  const { requests } = await upload({ [CREATE]: reply, [INSPECT]: inspected() });
  await screen.findByText(text);
  expect(screen.queryByText('Change mapping')).toBeNull();
  expect([requests(CREATE).length, requests(INSPECT).length]).toEqual([1, 0]);
});

test('stores with the mapping as the user corrected and completed it', async () => {
  const { mappings } = await upload(
    {
      [CREATE]: ({ body }) => (body.mapping ? previewed() : NEEDS_MAPPING),
      [INSPECT]: ({ body }) =>
        inspected({ missing: body.mapping?.includes('units') ? [] : ['quantity_unit'] }),
    },
    '/?level=H',
  );
  expect(await screen.findByText('It holds numbers.')).toBeVisible();
  expect(await screen.findByText('Amoxil')).toBeVisible();
  expect(screen.queryByText('Salt')).toBeNull();
  await pick('Field of the column Sold', 'Quantity');
  expect(screen.queryByText('It holds numbers.')).toBeNull();
  await pick('Sector: same for every line', 'Private');
  fireEvent.change(screen.getByLabelText('Year: same for every line'), {
    target: { value: '2023' },
  });
  await click('Continue');
  await screen.findByText(/^The mapping is not complete/);
  await waitFor(() => expect(screen.getByLabelText('Packages')).toHaveFocus());

  await click('Single units (tablets, vials)');
  await pick('Add a filter by a column', 'Item');
  await click('Subtract');
  await click('Continue');
  await click('Confirm upload');
  const mapping = {
    ...PROPOSED,
    columns: { LABEL: 'Item', QUANTITY: 'Sold' },
    constants: { LEVEL: 'H', SECTOR: 'PRI', YEAR: '2023' },
    quantity_unit: 'units',
    filters: [{ column: 'Item', values: { Amoxil: 'subtract' } }],
  };
  await waitFor(() => expect(mappings(CREATE)).toEqual([undefined, mapping, mapping]));
});

test('maps a table of DDD without a label, a unit or a source for every line', async () => {
  const { mappings } = await upload({
    [CREATE]: ({ body }) => (body.mapping ? previewed() : NEEDS_MAPPING),
    [INSPECT]: inspected({ mapping: SAVED }),
  });
  await click('ATC codes and their DDD');
  for (const gone of ['Label: column', 'Quantity: column', 'Packages'])
    expect(screen.queryByLabelText(gone)).toBeNull();
  await pick('ATC code: column', 'Item');
  await pick('DDD: column', 'Sold');
  await click(/^More fields/);
  await screen.findByLabelText('Source: column');
  expect(screen.queryByLabelText('Source: same for every line')).toBeNull();
  await click('Continue');
  await screen.findByText('Confirm upload');
  expect(mappings(CREATE).at(-1)).toEqual({
    ...PROPOSED,
    columns: { ATC5: 'Item', DDD: 'Sold' },
    constants: { SECTOR: 'PRI' },
  });
});

test('stays on a mapping that does not fit the file, and says why', async () => {
  const misfit = { severity: 'error', code: 'column_missing', message: 'No header is a period.' };
  const { requests } = await upload({
    [CREATE]: NEEDS_MAPPING,
    [INSPECT]: inspected({ findings: [misfit] }),
  });
  await click('Continue');
  expect(await screen.findByText('No header is a period.')).toBeVisible();
  expect(requests(CREATE)).toHaveLength(1);
});

test('asks for a fresh proposal for another sheet', async () => {
  const notes = inspected({
    headers: ['Remark'],
    mapping: { sheet: 'Notes', columns: { LABEL: 'Remark' }, constants: {} },
  });
  const { mappings } = await upload({
    [CREATE]: NEEDS_MAPPING,
    [INSPECT]: ({ body }) => (body.mapping ? notes : inspected()),
  });
  await pick('Sheet', 'Notes');
  await screen.findByText('Remark');
  expect(mappings(INSPECT)).toEqual([undefined, { sheet: 'Notes' }]);
});

test('with a saved mapping, asks only about new labels and says how the file was read', async () => {
  const used = {
    origin: 'saved',
    mapping: SAVED,
    skipped: { labels: 1, lines: 3, quantity: 1200 },
  };
  const create = jest
    .fn()
    .mockReturnValueOnce(failure(422, { code: 'labels_unknown' }))
    .mockReturnValue(previewed(used));
  const { mappings } = await upload({
    [CREATE]: create,
    [INSPECT]: inspected({ origin: 'saved', mapping: SAVED, ...labelsOf([lineOf('Amoxil', 7)]) }),
  });
  await click('Accept 1 sure label');
  const notice = (await screen.findByText('Read with a saved mapping')).closest('[role=alert]');
  expect(notice).toHaveTextContent(/Private.*Single units/);
  expect(mappings(CREATE)).toEqual([undefined, undefined]);
  await click('Change mapping');
  expect(await screen.findByText('Match the columns')).toHaveFocus();
});

test.each([
  ['units', ['Accept 1 as a single unit']],
  ['packages', []],
])('offers a pack size of 1 or not, where the file counts %s', async (quantity_unit, offers) => {
  const alsoRoute = { ...NO_PACK_SIZE, doubts: ['route', 'packsize'] };
  const labels = labelsOf([lineOf('Tablet', 2, NO_PACK_SIZE), lineOf('Vague', 1, alsoRoute)]);
  const { requests } = await upload({
    [CREATE]: failure(422, { code: 'labels_unknown' }),
    [INSPECT]: inspected({ mapping: { ...SAVED, quantity_unit }, ...labels }),
  });
  await screen.findByText('Vague');
  expect(screen.queryAllByText(/^Accept \d/).map(({ textContent }) => textContent)).toEqual(offers);
  for (const offer of offers) {
    await click(offer);
    await screen.findByText(/join the registry with a pack size of 1/);
    fireEvent.click(screen.getAllByText('Accept').at(-1));
    await screen.findByText(/1 in the registry/);
    expect(requests('POST glass-data/accept-labels/')[0].body.products).toMatchObject([
      { label: 'Tablet', packsize: 1, is_packsize_unknown: true },
    ]);
  }
});

test('offers to change a saved mapping with which the file is refused', async () => {
  await upload({ [CREATE]: failure(422, { finding_counts: { mapping_saved: 1 } }) });
  expect(await screen.findByText('Change mapping')).toBeVisible();
});

const HIDDEN_ROWS = {
  severity: 'error',
  code: 'answer_needed',
  field: 'answers.hidden',
  choices: ['count', 'drop'],
  message: 'Do hidden rows count?',
};

test('holds back the label review until the questions are answered', async () => {
  await upload({
    [CREATE]: NEEDS_MAPPING,
    [INSPECT]: ({ body }) =>
      inspected({
        ...labelsOf([lineOf('Amoxil', 7)]),
        findings: body.answers ? [] : [HIDDEN_ROWS],
      }),
  });
  await click('Continue');
  await screen.findByText('Answer the questions above to continue.');
  await click('drop');
  await click('Continue');
  expect(await screen.findByText('Review the new labels')).toBeVisible();
});

test('takes an answer back when a filter on its column overrules it', async () => {
  await upload({
    [CREATE]: NEEDS_MAPPING,
    [INSPECT]: inspected({ findings: [{ ...HIDDEN_ROWS, column: 'Item' }] }),
  });
  await click('drop');
  await pick('Add a filter by a column', 'Item');
  expect(screen.queryByText(HIDDEN_ROWS.message)).toBeNull();
  await click('Continue');
  expect(await screen.findByLabelText('drop')).not.toBeChecked();
});

test('shows a saved answer with its question, and previews with a changed one', async () => {
  const { requests } = await upload({
    [CREATE]: previewed({ origin: 'saved', mapping: { ...SAVED, answers: { hidden: 'drop' } } }),
    [INSPECT]: ({ body }) =>
      inspected({ findings: body.answers === '{"hidden":""}' ? [HIDDEN_ROWS] : [] }),
  });
  await click('Saved answers (1)');
  expect(await screen.findByLabelText('drop')).toBeChecked();
  await click('count');
  await waitFor(() => expect(requests(CREATE).at(-1).body.answers).toBe('{"hidden":"count"}'));
  expect(screen.getByLabelText('count')).toBeChecked();
});
