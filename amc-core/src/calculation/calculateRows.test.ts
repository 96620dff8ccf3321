import { findingKey } from '../findings/finding';
import { productRow, substanceRow } from '../testing/builders';
import { smallIndex } from '../testing/smallIndex';
import { calculateRows } from './calculateRows';

const findingsOf = (...rows) => calculateRows(rows, smallIndex).findings;

test.each([
  ['atc_unknown', 'ATC5', productRow({ atc5: 'J01CA99' })],
  ['combination_unknown', 'COMBINATION', productRow({ combination: 'J01CA04_1' })],
  ['combination_mismatch', 'COMBINATION', productRow({ combination: 'J01EE01_3' })],
  ['no_ddd', 'ATC5', productRow({ atc5: 'J01XA03' })],
  ['no_ddd.route', 'ROUTE_ADMIN', productRow({ atc5: 'J01DD04' })],
  ['no_ddd.salt', 'SALT', productRow({ atc5: 'J01XX05' })],
  ['no_ddd.needs_combination', 'COMBINATION', productRow({ atc5: 'J01EE01' })],
  ['no_ddd.placeholder', 'ATC5', productRow({ atc5: 'Z99ZZ99' })],
  ['zero_content', 'PACKSIZE', productRow({ packsize: 0 })],
  ['zero_content', 'STRENGTH', productRow({ strength: 0 })],
  ['zero_content', 'VOLUME', productRow({ concentrationVolume: 5, volume: 0 })],
  ['zero_content', 'CONCENTRATION_VOLUME', productRow({ concentrationVolume: 0, volume: 5 })],
  ['unit_mismatch', 'STRENGTH_UNIT', productRow({ strengthUnit: 'MU' })],
  ['atc_replaced', 'ATC5', productRow({ atc5: 'J05AX12' })],
  ['ddd_restated', 'ATC_VERSION', substanceRow({ atcVersion: 2018 })],
  ['aware_unclassified', 'ATC5', productRow({ atc5: 'J01XX05', salt: 'HIPP' })],
])('reports %s at %s', (key, column, row) => {
  const findings = findingsOf({ ...row, sheet: 'Product Data', rowNumber: 18 });
  expect(findings.map(findingKey)).toEqual([key]);
  expect(findings[0]).toMatchObject({ sheet: 'Product Data', row: 18, column });
});

test('reports nothing for sound rows', () => {
  expect(findingsOf(productRow(), substanceRow())).toEqual([]);
});

test('reports a line once, however many years it has, and each typed entry', () => {
  const rows = [2021, 2022].flatMap((year) =>
    [3, 4, null].map((rowNumber) => productRow({ atc5: 'J01CA99', year, rowNumber })),
  );
  expect(findingsOf(...rows).map(({ row }) => row)).toEqual([3, 4, null, null]);
});

test('notes each code of reported DDD once', () => {
  const rows = ['J01XX01', 'J01XA03', 'J01XX01', 'J01XA03'].map((atc5, index) =>
    substanceRow({ atc5, route: '', rowNumber: index + 2 }),
  );
  expect(findingsOf(...rows).map(findingKey)).toEqual([
    'aware_unclassified.route',
    'aware_unclassified.code',
  ]);
});

test('gives a row without a record a result, but no finding', () => {
  const { results, findings } = calculateRows(
    [productRow({ atc5: 'J01CA99' }, { C: 0 })],
    smallIndex,
  );
  expect(results).toMatchObject([{ leftOut: 'atc_unknown' }]);
  expect(findings).toEqual([]);
});

// 500 mg in 5 ml, 100 ml, one bottle: 10 g of amoxicillin, whose oral DDD is 1.5 g.
const SYRUP = { packsize: 1, concentrationVolume: 5, volume: 100 };

test.each([
  [{ year: 2022 }, 10 / 1.5],
  [{ packsize: 3 }, 20],
  [{ strength: 750 }, 10],
  [{ strengthUnit: 'G' }, 10_000 / 1.5],
  [{ concentrationVolume: 10 }, 5 / 1.5],
  [{ volume: 60 }, 4],
  [{ atc5: 'J01CA99' }, null],
  [{ route: 'R' }, null],
  [{ salt: 'ESUC' }, null],
  [{ combination: 'J01CA04_1' }, null],
])('a row that differs from the one above in %j has its own DDD', (fields, expected) => {
  const rows = [productRow(SYRUP), productRow({ ...SYRUP, ...fields })];
  const { dddPerUnit } = calculateRows(rows, smallIndex).results[1];
  expect(dddPerUnit).toEqual(expected && expect.closeTo(expected, 9));
});
