import { readFileSync } from 'node:fs';
import { describeWithShared, hasSharedData, sharedPath } from '@amc-portal/tooling/sharedData';
import { read, utils, write } from '@e965/xlsx';
import Papa from 'papaparse';
import { about, AMOXICILLIN, readTotal, salesFile, sharedFile } from '../../../testing/testFiles';
import { setUpTestPortal } from '../../../testing/testPortal';

const portal = setUpTestPortal();
const send = (call, aggregated_file, more = {}) =>
  portal.admin.postForm(`aggregate-data/${call}/`, { country: 'NPL', aggregated_file, ...more });
const preview = (file) => send('create', file, { dry_run: true, mode: 'replace' });

/** Marks a file, and checks that the copy previews alike and that marking it again adds nothing. */
async function roundTrip(file) {
  const marked = await send('marked-file', file);
  expect(marked.status).toBe(200);
  const copy = new File([marked.bytes], 'copy');
  expect((await preview(copy)).body).toEqual((await preview(file)).body);
  const again = await send('marked-file', copy);
  const cellsOf = ({ bytes }) =>
    Object.values(read(bytes, { raw: true }).Sheets).map((sheet) => utils.sheet_to_csv(sheet));
  expect(cellsOf(again)).toEqual(cellsOf(marked));
  return marked;
}

function workbook(bookType, ...amounts) {
  const header = ['COUNTRY', 'YEAR', 'SECTOR', ...Object.keys(AMOXICILLIN), 'TOTAL_PACKAGES'];
  const lines = amounts.map((amount, index) => {
    const product = { ...AMOXICILLIN, PRODUCT_ID: `00${index}`, LABEL: '=1+1' };
    return ['NPL', 2023, 'PUB', ...Object.values(product), amount];
  });
  const book = utils.book_new();
  utils.book_append_sheet(book, utils.aoa_to_sheet([['Kept as it is']]), 'Notes');
  utils.book_append_sheet(book, utils.aoa_to_sheet([['Sales'], [], header, ...lines]), 'Sales');
  return new File([write(book, { type: 'buffer', bookType })], `sales.${bookType}`);
}

test.each(['xls', 'ods'])('reads an %s file, and marks it as xlsx', async (bookType) => {
  const file = workbook(bookType, 300, 2.5);
  expect((await preview(file)).body.data.totals).toMatchObject([{ ddd: about(3025) }]);
  expect((await roundTrip(file)).headers['content-disposition']).toContain('sales-findings.xlsx');
});

test('a workbook keeps its sheets, its errors and its ambiguous numbers', async () => {
  const { bytes } = await roundTrip(workbook('xlsx', { t: 'e', v: 7 }, '1,408', 5));
  const { Notes, Sales } = read(bytes).Sheets;
  expect(Notes.A1.v).toBe('Kept as it is');
  expect(Sales).toMatchObject({
    A3: { v: 'FINDINGS' },
    A4: { v: expect.stringContaining('number_invalid') },
    A5: { v: expect.stringContaining('number_ambiguous') },
    F4: { t: 's', v: '=1+1' },
    L4: { t: 'e', w: '#DIV/0!' },
    L5: { t: 's', v: '1,408' },
  });
  expect(Sales.A6).toBeUndefined();
});

test('a CSV file gets all findings of a row, runs nothing, and keeps a slid line refused', async () => {
  const { body } = await roundTrip(
    salesFile('NPL', [
      { ...AMOXICILLIN, LABEL: '=1+1', ATC5: 'J1', PACKSIZE: '#REF!', TOTAL_PACKAGES: -5 },
      { ...AMOXICILLIN, TOTAL_PACKAGES: '1,408' },
    ]),
  );
  const [first, second] = Papa.parse(body, { header: true }).data;
  expect(first).toMatchObject({ LABEL: "'=1+1", PACKSIZE: '#REF!', TOTAL_PACKAGES: '-5' });
  expect(first.FINDINGS).toContain('atc_malformed');
  expect(first.FINDINGS).toContain('number_invalid');
  expect(second.FINDINGS).toContain('file_unreadable');
});

test('marks more findings than a reply holds', async () => {
  const rows = Array(1100).fill({ ...AMOXICILLIN, TOTAL_PACKAGES: 'x' });
  const { body } = await send('marked-file', salesFile('NPL', rows));
  expect(body.match(/number_invalid/g)).toHaveLength(1100);
});

describeWithShared('the shared files', () => {
  const text = hasSharedData
    ? readFileSync(sharedPath('data/awkward/cases.csv'), 'utf8')
    : 'FILE\nabsent';
  const cases = Papa.parse(text, { header: true, skipEmptyLines: true }).data;

  test.each(cases)('$FILE: $WHAT', async ({ FILE, OUTCOME, DDD, FINDING, ROW, COLUMN }) => {
    const file = sharedFile(`data/awkward/${FILE}`);
    const { status, body } = await send('create', file, { mode: 'replace' });
    expect(status < 300 ? 'stored' : status).toBe(OUTCOME === 'stored' ? 'stored' : 422);
    const finding = {
      code: FINDING,
      ...(ROW && { row: Number(ROW) }),
      ...(COLUMN && { column: COLUMN }),
    };
    expect((body.data ?? body).findings).toEqual(
      expect.arrayContaining(FINDING ? [expect.objectContaining(finding)] : []),
    );
    const stored = DDD ? (await readTotal(portal.admin, 'NPL')).ddd : 0;
    expect(stored).toEqual(about(Number(DDD)));
    if (FINDING !== 'file_unreadable') await roundTrip(file);
  });

  test("WHO's workbook reads the same once it is marked", async () => {
    const { bytes } = await roundTrip(sharedFile('data/samples/filled-workbook.xlsx'));
    expect(read(bytes, { bookSheets: true }).SheetNames).toContain('Population Data');
  }, 60_000);
});
