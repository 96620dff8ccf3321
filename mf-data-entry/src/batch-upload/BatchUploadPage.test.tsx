import type { Finding, Permission } from '@amc-portal/shared-sdk/contract';
import { failure, renderWithProviders, type ApiReplies } from '@amc-portal/shared-sdk/testing';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import {
  ALL_MONTHS,
  FILE_REPLIES,
  headlineOf,
  previewOf as accepted,
  sourceList,
} from '../testing/uploads';
import { BatchUploadPage } from './BatchUploadPage';

const CREATE = 'POST aggregate-data/create/';
const HOLD = 'POST aggregate-data/hold-file/';
const ADD_POPULATION = 'POST glass-data/population-create/';

function refused(code: string, column = 'PACKSIZE', more: Partial<Finding> = {}) {
  const finding: Finding = { severity: 'error', code, sheet: null, row: 3, column, message: 'Bad' };
  return failure(422, { findings: [{ ...finding, ...more }], finding_counts: { [code]: 1 } });
}

const ASKS_MONTHS = refused('answer_needed', 'PERIOD', {
  field: 'months',
  choices: ['2023-03/2023-08', 'as_listed'],
});

async function chooseFile(replies: ApiReplies, permissions: Permission[] = []) {
  const page = await renderWithProviders(<BatchUploadPage />, {
    path: '/upload',
    pages: ['/'],
    permissions,
    replies: {
      ...FILE_REPLIES,
      'GET aggregate-data/countries-with-data/': {
        results: [{ iso3: 'NPL', name: 'Nepal', years: [2023] }],
      },
      'GET aggregate-data/data-submitted-year/': { results: [] },
      'GET sources/list/': sourceList(),
      ...replies,
    },
  });
  await page.user.upload(await screen.findByLabelText('File'), new File(['a'], 'sales.csv'));
  const stores = () => page.requests(CREATE).filter(({ body }) => !body.dry_run);
  return { ...page, stores };
}

async function pick(label: string, option: string) {
  fireEvent.mouseDown(await screen.findByLabelText(label));
  fireEvent.click((await screen.findAllByTitle(option)).at(-1));
}

const card = async (title: string) =>
  within((await screen.findByText(title)).closest('[role=group]'));

test('previews, stores once on a double click, and goes on to the dashboard', async () => {
  const { address, stores } = await chooseFile({ [CREATE]: accepted() });
  const confirm = await screen.findByText('Confirm upload');
  expect(screen.getByText('2.00')).toBeVisible();
  expect(stores()).toEqual([]);
  fireEvent.click(confirm);
  fireEvent.click(confirm);
  await waitFor(() => expect(address()).toBe('/?country=NPL&year=2023'));
  expect(stores()).toHaveLength(1);
});

test("shows last year's figures and the share that is left out", async () => {
  const last_year = { source: 'stored', ...headlineOf(365, 1) } as const;
  await chooseFile({ [CREATE]: accepted({}, { last_year, left_out: 1, left_out_share: 0.125 }) });
  expect(await screen.findByText('2022 as stored: 1.00')).toBeVisible();
  expect(screen.getByText('12.5% of packages')).toBeVisible();
});

test('names a part year, and sets it beside the whole year but not beside other months', async () => {
  const finding = { severity: 'warning', code: 'not_counted', message: 'A cross-check.' };
  await chooseFile({
    [CREATE]: accepted(
      { sources: [{ name: 'Beta', is_new: true }], findings: [finding] },
      {
        months: [4, 5, 6],
        last_year: { source: 'stored', ...headlineOf(365, 1, ALL_MONTHS) },
        year_before: headlineOf(900, 10, [1, 2, 3]),
        year_after: headlineOf(1630, 9, [1, 2, 3, 4, 5, 6]),
        rows_kept: 9,
        skipped_lines: 3,
        skipped_share: 0.08,
      },
    ),
  });
  expect((await screen.findByText('2.00')).closest('td')).toHaveTextContent(/^2.00April to June$/);
  expect(screen.getByText('2023 before').closest('tr')).toHaveTextContent('10.00January to March');
  expect(screen.getByText('2023 after').closest('tr')).toHaveTextContent('9.00January to June');
  for (const text of ['Beta (new source)', '8.0% of the quantity', 'A cross-check.'])
    expect(screen.getByText(text)).toBeVisible();
  expect(screen.queryByText('Replace stored data')).toBeNull();
});

test('asks each file for its source where the country has named ones, unless it names its own', async () => {
  const { user, requests } = await chooseFile({
    'GET sources/list/': sourceList('Alpha'),
    [CREATE]: ({ body }) => {
      const name = body.held_file === 'named.csv' ? 'Beta' : (body.source ?? '');
      return accepted({ sources: [{ name, is_new: false }] });
    },
  });
  await screen.findByText('Which source sent this file?');
  expect(screen.queryByText('Confirm upload')).toBeNull();
  await pick('Sent by', 'Alpha');
  await screen.findByText('Confirm upload');
  await user.upload(screen.getByLabelText('File'), new File(['b'], 'named.csv'));
  await screen.findByText('Beta');
  expect(screen.getByText('Confirm upload')).toBeVisible();
  expect(requests(CREATE).map(({ body }) => body.source)).toEqual([undefined, 'Alpha', undefined]);
});

test('holds the preview until both months are stated', async () => {
  const { requests } = await chooseFile({ [CREATE]: accepted() });
  const year = new Date().getFullYear();
  await screen.findByText('Confirm upload');
  await pick('First month', `January ${year}`);
  expect(screen.queryByText('Confirm upload')).toBeNull();
  await pick('Last month', `January ${year}`);
  await screen.findByText('Confirm upload');
  expect(requests(CREATE).at(-1).body.months).toBe(`${year}-01/${year}-01`);
});

test('shows how much of the file is sent, and cancels the sending', async () => {
  const { requests } = await chooseFile({ [HOLD]: () => new Promise(() => {}) });
  expect(await screen.findByLabelText('Sending sales.csv...')).toHaveAttribute('value', '0.5');
  await waitFor(() => expect(requests(HOLD)).toHaveLength(1));
  fireEvent.click(screen.getByText('Cancel'));
  expect(requests(HOLD)[0].signal.aborted).toBe(true);
  fireEvent.click(screen.getByText('Check again'));
  await waitFor(() => expect(requests(HOLD)).toHaveLength(2));
});

test('sends the file again by itself when it has expired before Confirm', async () => {
  const ids = ['old', 'new'];
  const { stores, address } = await chooseFile({
    [HOLD]: () => ({ data: { id: ids.shift() } }),
    [CREATE]: ({ body }) =>
      body.dry_run || body.held_file === 'new'
        ? accepted()
        : failure(404, { code: 'held_file_gone' }),
  });
  fireEvent.click(await screen.findByText('Confirm upload'));
  await waitFor(() => expect(address()).toBe('/?country=NPL&year=2023'));
  expect(stores().map(({ body }) => body.held_file)).toEqual(['old', 'new']);
});

test("asks the reader's question before any new label, and lets the answer be changed", async () => {
  const question = {
    severity: 'error',
    code: 'answer_needed',
    field: 'answers.hidden',
    choices: ['count', 'drop'],
    choice_labels: ['Count them', 'Leave them out'],
    message: 'Do hidden rows count?',
  };
  const findings = [question, { severity: 'error', code: 'label_unknown' }];
  const { user, stores } = await chooseFile({
    [CREATE]: ({ body }) =>
      body.answers ? accepted() : failure(422, { code: 'labels_unknown', findings }),
  });
  const count = await screen.findByLabelText('Count them');
  expect(count).not.toBeChecked();
  expect(screen.queryByText('This file cannot be stored as it is')).toBeNull();
  await user.click(count);
  await screen.findByText('Confirm upload');
  expect(count).toBeChecked();
  expect(count).toHaveFocus();
  await user.click(screen.getByLabelText('Leave them out'));
  await user.click(await screen.findByText('Confirm upload'));
  await waitFor(() => expect(stores()[0]?.body.answers).toBe('{"hidden":"drop"}'));
});

test('shows how far a long upload is, and stops it without losing the preview', async () => {
  const CANCEL = 'POST jobs/cancel/{job_id}/';
  const job = {
    task: 'importUpload',
    lane: 'large',
    stage: 'storing',
    rows: 120_000,
    can_cancel: true,
  };
  let answer;
  const { user, requests } = await chooseFile({
    [CREATE]: ({ body }) => (body.dry_run ? accepted() : new Promise((done) => (answer = done))),
    'GET jobs/progress/{job_id}/': { data: job },
    [CANCEL]: () => {
      answer(failure(409, { code: 'job_cancelled', message: 'This was cancelled.' }));
      return { data: null };
    },
  });
  await user.click(await screen.findByText('Confirm upload'));
  const stage = await screen.findByText('Storing…', {}, { timeout: 10_000 });
  expect(stage.parentElement).toHaveTextContent('Rows so far: 120,000');
  await user.click(screen.getByText('Stop'));
  expect(await screen.findByText('This was cancelled.')).toBeInTheDocument();
  expect(screen.queryByText('Stop')).toBeNull();
  expect(screen.getByText('Confirm upload')).toBeVisible();
  expect(requests(CREATE)).toHaveLength(2);
});

test('says that the server is busy, and sends the file again on request', async () => {
  let isBusy = true;
  const busy = failure(429, { code: 'server_busy', message: 'The server is busy.' });
  const { user } = await chooseFile({
    [HOLD]: (request) => (isBusy ? busy : FILE_REPLIES[HOLD](request)),
    [CREATE]: accepted(),
  });
  expect(await screen.findByText('The server is busy.')).toBeVisible();
  isBusy = false;
  await user.click(screen.getByText('Retry'));
  expect(await screen.findByText('Confirm upload')).toBeVisible();
});

test('cancels a slow preview', async () => {
  const { user, requests } = await chooseFile({ [CREATE]: () => new Promise(() => {}) });
  await waitFor(() => expect(requests(CREATE)).toHaveLength(1));
  await user.click(screen.getByText('Cancel'));
  expect(screen.getByText('Check again')).toBeVisible();
  await waitFor(() => expect(requests(CREATE)[0]?.signal.aborted).toBe(true));
});

test.each([
  ['decimal_mark', ',', refused('number_ambiguous'), 'Comma, as in 1.234,5'],
  ['decimal_mark', '.', failure(422, { code: 'file_refused_for_mark' }), 'Point, as in 1,234.5'],
  ['sector', 'PRI', refused('column_missing', 'SECTOR'), 'Private'],
  ['months', '2023-03/2023-08', ASKS_MONTHS, /^March to August 2023: months without lines/],
  [
    'atc_version',
    'each_year',
    refused('answer_needed', 'DDD', { field: 'atc_version' }),
    /^For each year/,
  ],
])('asks for the %s, and stores with the answer', async (field, value, refusal, answer) => {
  const { user, stores } = await chooseFile({
    [CREATE]: ({ body }) => (body[field] ? accepted() : refusal),
  });
  await user.click(await screen.findByText(answer));
  await user.click(await screen.findByText('Confirm upload'));
  await waitFor(() => expect(stores()[0]?.body[field]).toBe(value));
});

test.each([
  ['the same file', failure(409, { code: 'file_already_stored' })],
  ['repeated rows', refused('already_stored')],
  ['overlapping strata', refused('strata_overlap')],
  ['a year with rows', accepted({}, { rows_kept: 9 })],
])('offers to replace %s, and says what goes', async (_, onAppend) => {
  const { user, stores } = await chooseFile({
    [CREATE]: ({ body }) =>
      body.mode === 'replace' ? accepted({}, { rows_removed: 9 }) : onAppend,
  });
  await user.click(await screen.findByText('Replace stored data'));
  expect(await screen.findByText('Removes 9 stored rows.')).toBeVisible();
  await user.click(screen.getByText('Confirm and replace'));
  await waitFor(() => expect(stores()[0]?.body.mode).toBe('replace'));
});

test('shows the effect of each way out of a clash, and why one is refused', async () => {
  const year_before = headlineOf(900, 10, [1, 2, 3]);
  const removed_periods = [{ period: '2023-03', months: [3], rows: 2, ddd: 310 }];
  const { user, requests } = await chooseFile({
    'GET sources/list/': sourceList('Beta'),
    [CREATE]: ({ body }) => {
      if (body.source)
        return accepted({}, { year_before, year_after: headlineOf(1800, 20, [1, 2, 3]) });
      if (body.mode !== 'replace')
        return refused('already_stored', 'LABEL', { message: 'Same line.' });
      return accepted(
        {},
        { year_before, year_after: headlineOf(630, 7, [1, 2, 3]), removed_periods },
      );
    },
  });
  const late = await card('Late lines');
  await late.findByText('Not possible: Same line.');
  expect(late.queryByText('Add as late lines')).toBeNull();
  const newer = await card('A newer version');
  await newer.findByText('2023 before: 900 DDD, DID 10.00 (January to March)');
  newer.getByText('2023 after: 630 DDD, DID 7.00 (January to March)');
  newer.getByText('March 2023: 2 rows, 310 DDD');
  await pick('The other source', 'Beta');
  await (await card('Another source')).findByText(/after: 1,800 DDD, DID 20.00/);
  expect(screen.queryByText(/^Confirm|^This file cannot be stored/)).toBeNull();
  expect(requests(HOLD)).toHaveLength(1);

  // A replace does not follow the file to another source.
  await user.click(newer.getByText('Replace stored data'));
  await pick('Sent by', 'Beta');
  await screen.findByText('Confirm upload');
  expect(requests(CREATE).at(-1).body).not.toHaveProperty('mode');
});

test("does not carry one file's choices over to the next", async () => {
  const { user, requests } = await chooseFile({ [CREATE]: accepted({}, { rows_kept: 9 }) });
  await user.click(await screen.findByText('Replace stored data'));
  await screen.findByText('Keep stored data');
  await user.upload(screen.getByLabelText('File'), new File(['b'], 'sales.csv'));
  await screen.findByText('Replace stored data');
  expect(requests(CREATE).map(({ body }) => body.mode)).toEqual([undefined, 'replace', undefined]);
});

test('keeps typed populations after a failure, and sends each once', async () => {
  const saved = { message: 'Saved' };
  const addPopulation = jest
    .fn()
    .mockReturnValueOnce(saved)
    .mockReturnValueOnce(failure(500))
    .mockReturnValue(saved);
  const { user, requests } = await chooseFile(
    {
      [CREATE]: accepted({ years_without_population: [2022, 2023] }),
      [ADD_POPULATION]: addPopulation,
    },
    ['add_totalpopulation'],
  );
  fireEvent.change(await screen.findByLabelText('Population in 2022'), {
    target: { value: '1,000' },
  });
  fireEvent.change(screen.getByLabelText('Population in 2023'), { target: { value: '2 000' } });
  await user.click(screen.getByText('Save populations'));
  await screen.findByText('Internal Server Error!');
  await user.click(screen.getByText('Save populations'));
  await waitFor(() => expect(requests(CREATE)).toHaveLength(2));
  expect(requests(ADD_POPULATION).map(({ body }) => body.population)).toEqual([1000, 2000, 2000]);
});

test('sends staff to an administrator for the index', async () => {
  await chooseFile({ [CREATE]: accepted({ index_in_file: 2025, left_out: 3 }) });
  expect(await screen.findByText(/ask an administrator/)).toBeVisible();
  expect(screen.queryByText('Import the 2025 index')).toBeNull();
});
