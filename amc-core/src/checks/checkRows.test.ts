import fc from 'fast-check';
import { LEVELS, SECTORS } from '../codes/codes';
import { findingKey, hasError } from '../findings/finding';
import { productRow, substanceRow } from '../testing/builders';
import { checkRows } from './checkRows';
import { strataOverlap } from './strata';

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

describe('strata', () => {
  test.each([
    ['file_strata', 'SECTOR', other({ sector: 'GLO' })],
    ['file_strata', 'TOTAL_PACKAGES', other({}, { T: 1 })],
    ['file_kinds', 'SECTOR', substanceRow()],
    ['file_provinces', 'PROVINCE', other({ provinceId: 1 })],
    ['total', 'TOTAL_PACKAGES', other({}, { T: 9, C: 1, H: 1 })],
  ])('refuses %s at %s', (variant, column, second) => {
    expect(placesOf(check(productRow(), second))).toEqual([
      [`strata_overlap.${variant}`, 3, column],
    ]);
  });

  test.each([
    ['year', other({ sector: 'GLO', year: 2022 })],
    ['class', other({ sector: 'GLO', atc5: 'P01AB01' })],
    ['sector', other({ sector: 'PRI' }, { T: 1 })],
    ['stratum, by substance', substanceRow({ sector: 'PRI' })],
  ])('accepts another way of reporting in another %s', (_, second) => {
    expect(check(productRow(), second)).toEqual([]);
  });

  test('does not take products without a code for one class', () => {
    const atc5 = 'Z99ZZ99';
    expect(check(productRow({ atc5 }), other({ atc5, sector: 'GLO' }))).toEqual([]);
  });

  const stratum = fc.record({
    sector: fc.constantFrom(...SECTORS),
    level: fc.constantFrom(...LEVELS),
  });
  const partsOf = ({ sector, level }) =>
    (sector === 'GLO' ? ['PUB', 'PRI'] : [sector]).flatMap((part) =>
      (level === 'T' ? ['C', 'H'] : [level]).map((place) => part + place),
    );
  const sharePart = (a, b) => partsOf(a).some((part) => partsOf(b).includes(part));

  test('overlap exactly when they share a part', () => {
    fc.assert(
      fc.property(stratum, stratum, (a, b) => {
        expect(strataOverlap(a, b)).toBe(sharePart(a, b));
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  test('refuse a file exactly when a part is covered in two ways', () => {
    fc.assert(
      fc.property(fc.array(stratum, { maxLength: 4 }), (strata) => {
        const rows = strata.map(({ sector, level }) => productRow({ sector }, { [level]: 1 }));
        const isCoveredTwice = strata.some((a) =>
          strata.some((b) => sharePart(a, b) && (a.sector !== b.sector || a.level !== b.level)),
        );
        expect(hasError(check(...rows))).toBe(isCoveredTwice);
      }),
      { seed: 3, numRuns: 300 },
    );
  });
});
