import { readFileSync } from 'node:fs';
import path from 'node:path';
import {
  accessShare,
  calculateRows,
  checkRows,
  coverLines,
  plainBasis,
  createReference,
  readConsumption,
  summarise,
  totalOf,
} from '@amc-portal/amc-core';
import Papa from 'papaparse';
import {
  SHIPPED_INDEX_YEAR,
  shippedTables,
} from '../../../reference/editions/shipped/shippedTables';
import expected from './expected.json';

const reference = createReference(shippedTables);
const text = readFileSync(path.join(__dirname, 'invented-sales.csv'), 'utf8');
const { rows, findings } = readConsumption([{ name: null, rows: Papa.parse(text).data }], {
  country: 'ATA',
  provinces: [],
  indexYear: SHIPPED_INDEX_YEAR,
  currentYear: 2026,
  reference,
});
const calculated = calculateRows(rows, reference);

test('the example raises no finding on the shipped tables', () => {
  expect([...findings, ...calculated.findings, ...checkRows(rows)]).toEqual([]);
});

test.each(Object.entries(expected.years))(
  'the example gives the figures worked out for %s',
  (year, figures) => {
    const national = { sector: null, level: null, atcClass: null, provinceId: null };
    const lines = coverLines(
      summarise(rows, calculated.results).filter((line) => line.year === Number(year)),
      plainBasis([{ ...national, year: Number(year), population: expected.population }]),
    );
    expect(totalOf(lines)).toMatchObject({
      ddd: expect.closeTo(figures.ddd, 4),
      did: expect.closeTo(figures.did, 9),
    });
    expect(accessShare(lines)).toBeCloseTo(figures.access_share, 9);
  },
);
