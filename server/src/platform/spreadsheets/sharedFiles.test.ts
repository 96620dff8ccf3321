import { readFileSync } from 'node:fs';
import {
  calculateRows,
  checkRows,
  CONSUMPTION_HEADERS,
  createReference,
  findDoubleCounts,
  hasError,
  keyOfLine,
  readConsumption,
  readReferenceTable,
  readReferenceWorkbook,
  REFERENCE_HEADERS,
  summarise,
  TABLE_NAMES,
} from '@amc-portal/amc-core';
import { describeWithShared, sharedPath } from '@amc-portal/tooling/sharedData';
import Papa from 'papaparse';
import { UnreadableFile } from './errors';
import { readSheets } from './readSheets';

const bytesOf = (file) => readFileSync(sharedPath(`data/${file}`));
const recordsOf = (file) =>
  Papa.parse(String(bytesOf(file)), { header: true, skipEmptyLines: true }).data;

describeWithShared('the shared files', () => {
  const tables = {};
  let reference;

  beforeAll(async () => {
    for (const name of TABLE_NAMES) {
      const bytes = bytesOf(`reference/${name}.csv`);
      const sheets = await readSheets(bytes, { knownHeaders: REFERENCE_HEADERS });
      tables[name] = readReferenceTable(name, sheets).lines;
    }
    reference = createReference(tables);
  });

  async function upload(file) {
    const sheets = await readSheets(bytesOf(file), { knownHeaders: CONSUMPTION_HEADERS });
    const options = { country: 'NPL', provinces: [], indexYear: 2026, currentYear: 2026 };
    const read = readConsumption(sheets, { ...options, reference });
    const { results, findings } = calculateRows(read.rows, reference);
    const lines = summarise(read.rows, results).filter((line) => line.amClass === 'ATB');
    const ddd = lines.reduce((sum, line) => sum + line.ddd, 0);
    const checks = [
      ...checkRows(read.rows),
      ...findDoubleCounts(read.rows, { lines: [], rows: [], sources: [] }),
    ];
    return { ...read, ddd, findings: [...read.findings, ...checks, ...findings] };
  }

  test.each(recordsOf('awkward/cases.csv'))('$FILE: $WHAT', async (expected) => {
    const { findings, ddd = 0 } = await upload(`awkward/${expected.FILE}`).catch((error) => {
      if (error instanceof UnreadableFile) return { findings: [error.finding] };
      throw error;
    });
    const outcome = hasError(findings) ? 'refused' : 'stored';
    expect(outcome).toBe(expected.OUTCOME);
    const miss = outcome === 'stored' ? Math.abs(ddd / Number(expected.DDD) - 1) : 0;
    expect(miss).toBeLessThan(1e-9);
    const finding = {
      code: expected.FINDING,
      ...(expected.ROW && { row: Number(expected.ROW) }),
      ...(expected.COLUMN && { column: expected.COLUMN }),
    };
    const serious = findings.filter(({ severity }) => severity !== 'note');
    expect(serious.slice(0, 1)).toMatchObject(expected.FINDING ? [finding] : []);
  });

  test.each([
    ['odd/link-over-columns.xlsx', 1400],
    ['odd/link-over-sheet.xlsx', 1400],
    ['odd/format-in-last-column.xlsx', 14_000_000],
    ['exports/renamed-workbook-part.xlsx', 10_000],
  ])(
    'reads %s',
    async (file, ddd) => {
      expect((await upload(file)).ddd / ddd).toBeCloseTo(1, 9);
    },
    30_000,
  );

  test('names a stray cell in the far corner', async () => {
    const { finding } = await upload('odd/far-cell.xlsx').catch((error) => error);
    expect(finding).toMatchObject({ sheet: 'Sales', params: { cell: 'XFD1048576' } });
  });

  test.each([
    'formula-never-calculated.xlsx',
    'formula-without-result.ods',
    'date-as-quantity.xlsx',
  ])('refuses %s at its cell', async (file) => {
    const { findings } = await upload(`exports/${file}`);
    expect(findings).toMatchObject([{ code: 'number_invalid', row: 3 }]);
  });

  test('keeps the accents of a Windows-1252 file', async () => {
    const { rows } = await upload('awkward/french.csv');
    expect(rows[0].label).toBe('Amoxicilline gélule 500 mg, boîte de 100');
  });

  test('reads the same figures from the workbook and the long CSV', async () => {
    const { years } = JSON.parse(String(bytesOf('samples/expected.json')));
    const ddd = Object.values(years).reduce((sum, year) => sum + year.antibacterials.ddd, 0);
    const workbook = await upload('samples/filled-workbook.xlsx');
    for (const file of [workbook, await upload('samples/products-long.csv')]) {
      expect([hasError(file.findings), file.rows.length]).toEqual([false, 673]);
      expect(file.ddd / ddd).toBeCloseTo(1, 9);
    }
    expect([workbook.layout, workbook.indexYear]).toEqual(['workbook', 2025]);
    expect(workbook.populations).toHaveLength(18);
  });

  test.each(TABLE_NAMES)('reads every line of the %s table', (name) => {
    expect(tables[name]).toHaveLength(recordsOf(`reference/${name}.csv`).length);
  });

  test.each(['who-template-blank.xlsx', 'samples/filled-workbook.xlsx'])(
    'finds the 2025 index in %s',
    async (file) => {
      const addedIn2026 = ['atc J01CG30', 'atc J01DI55', 'atc J01FA17', 'ddd J01DF51|P|'];
      const workbook = readReferenceWorkbook(await readSheets(bytesOf(file)));
      expect([workbook.findings, workbook.indexYear]).toEqual([[], 2025]);
      expect(Object.keys(workbook.tables)).toHaveLength(8);
      for (const [name, lines] of Object.entries(workbook.tables)) {
        const entries = (all) => all.map((line) => [`${name} ${keyOfLine(name, line)}`, line]);
        const expected = entries(tables[name]).filter(([key]) => !addedIn2026.includes(key));
        expect(Object.fromEntries(entries(lines))).toEqual(Object.fromEntries(expected));
      }
    },
  );
});
