import { findingKey } from '../findings/finding';
import { productRow, substanceRow } from '../testing/builders';
import { checkRows } from './checkRows';

const check = (...rows) => checkRows(rows.map((row, index) => ({ ...row, rowNumber: index + 2 })));
const placesOf = (findings) =>
  findings.map((found) => [findingKey(found), found.row, found.column]);
const other = (fields, packages) => productRow({ productId: 'P2', ...fields }, packages);

describe('repeats', () => {
  test('names the earlier row of a duplicate, once for both levels', () => {
    const row = productRow({}, { C: 1, H: 1 });
    expect(check(row, other(), row)).toMatchObject([
      { code: 'duplicate_row', row: 4, column: 'PRODUCT_ID', params: { otherRow: 2 } },
    ]);
  });

  test('names the first row that holds the repeated level', () => {
    const [community, hospital] = [productRow({}, { C: 1 }), productRow({}, { H: 1 })];
    expect(check(community, hospital, hospital, community, hospital)).toMatchObject([
      { row: 4, params: { level: 'H', otherRow: 3 } },
      { row: 5, params: { level: 'C', otherRow: 2 } },
      { row: 6, params: { level: 'H', otherRow: 3 } },
    ]);
  });

  test('finds a repeated substance, but tells salts apart', () => {
    const findings = check(substanceRow(), substanceRow({ salt: 'ESUC' }), substanceRow());
    expect(placesOf(findings)).toEqual([['duplicate_row', 4, 'ATC5']]);
  });

  test.each([
    ['year', productRow(), productRow({ year: 2022 })],
    ['sector', productRow(), productRow({ sector: 'PRI' })],
    ['level', productRow(), productRow({}, { H: 1 })],
    ['province', productRow({ provinceId: 1 }), productRow({ provinceId: 2 })],
  ])('accepts a product again in another %s', (_, first, second) => {
    expect(check(first, second)).toEqual([]);
  });

  test('names the column in which two descriptions of an id differ', () => {
    expect(
      check(productRow(), productRow({ year: 2022, strength: 250, label: 'Half' })),
    ).toMatchObject([
      {
        code: 'product_conflict',
        row: 3,
        column: 'STRENGTH',
        params: { value: 250, otherValue: 500 },
      },
    ]);
  });

  test('ignores rows without a record', () => {
    expect(check(productRow(), productRow({ sector: 'GLO', strength: 1 }, { T: 0 }))).toEqual([]);
  });
});
