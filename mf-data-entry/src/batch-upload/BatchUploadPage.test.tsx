import type {
  Finding,
  Permission,
  UploadResult,
  UploadTotal,
} from '@amc-portal/shared-sdk/contract';
import { failure, renderWithProviders, type ApiReplies } from '@amc-portal/shared-sdk/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { BatchUploadPage } from './BatchUploadPage';

const CREATE = 'POST aggregate-data/create/';
const ADD_POPULATION = 'POST glass-data/population-create/';

function accepted(result: Partial<UploadResult> = {}, total: Partial<UploadTotal> = {}) {
  const totals = [
    {
      year: 2023,
      ddd: 730,
      did: 2,
      access_share: 0.5,
      rows: 4,
      left_out: 0,
      left_out_share: 0,
      last_year: null,
      ddd_removed: 0,
      rows_kept: 0,
      rows_removed: 0,
      ...total,
    },
  ];
  const data = {
    rows: 4,
    left_out: 0,
    totals,
    replaced_files: [],
    population_changes: [],
    years_without_population: [],
    index_in_file: null,
    is_example: false,
    findings: [],
    finding_counts: {},
    ...result,
  };
  return { message: 'Done', data };
}

function refused(code: string, column = 'PACKSIZE') {
  const finding: Finding = { severity: 'error', code, sheet: null, row: 3, column, message: 'Bad' };
  return failure(422, { findings: [finding], finding_counts: { [code]: 1 } });
}

async function chooseFile(replies: ApiReplies, permissions: Permission[] = []) {
  const page = await renderWithProviders(<BatchUploadPage />, {
    path: '/upload',
    pages: ['/'],
    permissions,
    replies: {
      'GET aggregate-data/countries-with-data/': {
        results: [{ iso3: 'NPL', name: 'Nepal', years: [2023] }],
      },
      'GET aggregate-data/data-submitted-year/': { results: [] },
      ...replies,
    },
  });
  await page.user.upload(await screen.findByLabelText('File'), new File(['a'], 'sales.csv'));
  const stores = () => page.requests(CREATE).filter(({ body }) => !body.dry_run);
  return { ...page, stores };
}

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
  const last_year = { source: 'stored', ddd: 365, did: 1, access_share: 0.25 } as const;
  await chooseFile({ [CREATE]: accepted({}, { last_year, left_out: 1, left_out_share: 0.125 }) });
  expect(await screen.findByText('2022 as stored: 1.00')).toBeVisible();
  expect(screen.getByText('12.5% of packages')).toBeVisible();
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
