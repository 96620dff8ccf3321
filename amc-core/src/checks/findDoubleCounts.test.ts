import fc from 'fast-check';
import { LEVELS, SECTORS } from '../codes/codes';
import { findingKey, hasError } from '../findings/finding';
import { sourceKey } from '../sources/source';
import { coveredLine, productRow, substanceRow } from '../testing/builders';
import { findDoubleCounts } from './findDoubleCounts';
import { strataOverlap } from './strata';

const check = (...rows) =>
  findDoubleCounts(
    rows.map((row, index) => ({ ...row, rowNumber: index + 2 })),
    { lines: [], rows: [], sources: [] },
  );
const placesOf = (findings) =>
  findings.map((found) => [findingKey(found), found.row, found.column]);
const other = (fields, packages) =>
  productRow({ productId: 'P2', label: 'Other', ...fields }, packages);

describe('against stored sales', () => {
  const stored = {
    lines: [{ ...coveredLine(), source: '', months: 0xfff }],
    rows: [productRow()],
    sources: [],
  };

  test.each([
    ['the same record', productRow(), ['already_stored']],
    ['its label and dose under a new id', productRow({ productId: 'P2' }), ['already_stored']],
    ['its label with another id and dose', productRow({ productId: 'P2', packsize: 10 }), []],
    ['one of its months', productRow({ months: 1 }), ['already_stored']],
    ['both sectors over one', productRow({ sector: 'GLO' }), ['strata_overlap.stored_strata']],
    ['substances beside products', substanceRow(), ['strata_overlap.stored_kinds']],
    [
      'a province with all that the nation sold',
      productRow({ provinceId: 1 }),
      ['strata_overlap.province_sum'],
    ],
    [
      'a province with a part of it',
      productRow({ provinceId: 1 }, { C: 1 }),
      ['already_stored.national'],
    ],
    ['another source', productRow({ source: 'B' }), ['source_added']],
    [
      'another source, for both sectors',
      other({ source: 'B', sector: 'GLO', atc5: 'J01DD04' }),
      ['strata_overlap.sources'],
    ],
    ['another product', other(), []],
    ['another level', productRow({}, { H: 1 }), []],
    ['another year', productRow({ year: 2022, sector: 'GLO' }), []],
    ['another class', productRow({ atc5: 'J02AA01', sector: 'GLO' }), []],
    ['a row without a record', productRow({}, { C: 0 }), []],
  ])('checks %s', (_, row, expected) => {
    expect(findDoubleCounts([row], stored).map(findingKey)).toEqual(expected);
  });

  test('reports an overlap at its first row only', () => {
    const rows = [5, 6].map((rowNumber) => productRow({ sector: 'GLO', rowNumber }));
    expect(findDoubleCounts(rows, stored)).toMatchObject([{ row: 5, severity: 'error' }]);
  });
});

test.each([
  ['Acme', 'ACME Ltd.', true],
  ['Médis', 'MEDIS S.A.R.L', true],
  ['Farma Norte', 'Farma-Norte, S.A. de C.V.', true],
  ['Shree Traders', 'Shree Traders (Pvt.) Ltd', true],
  ['Acme', 'Acme Pharma', false],
  ['Pharmacy 1', 'Pharmacy 2', false],
  ['SA', 'AG', false],
])('%s and %s are one source: %s', (a, b, isSame) => {
  expect(sourceKey(a) === sourceKey(b)).toBe(isSame);
});

describe('strata', () => {
  test.each([
    ['file_strata', 'SECTOR', other({ sector: 'GLO' })],
    ['file_strata', 'TOTAL_PACKAGES', other({}, { T: 1 })],
    ['file_kinds', 'SECTOR', substanceRow()],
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
