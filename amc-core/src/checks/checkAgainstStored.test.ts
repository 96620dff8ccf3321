import { findingKey } from '../findings/finding';
import { coveredLine, productRow, substanceRow } from '../testing/builders';
import { checkAgainstStored } from './checkAgainstStored';
import { recordKey } from './recordKey';

const stored = { lines: [coveredLine()], recordKeys: new Set([recordKey(productRow(), 'C')]) };

test.each([
  ['the same record', productRow(), ['already_stored']],
  ['both sectors over one', productRow({ sector: 'GLO' }), ['strata_overlap.stored_strata']],
  ['substances beside products', substanceRow(), ['strata_overlap.stored_kinds']],
  [
    'a province beside the nation',
    productRow({ provinceId: 1 }),
    ['strata_overlap.stored_provinces'],
  ],
  ['another product', productRow({ productId: 'P2' }), []],
  ['another level', productRow({}, { H: 1 }), []],
  ['another year', productRow({ year: 2022, sector: 'GLO' }), []],
  ['another class', productRow({ atc5: 'J02AA01', sector: 'GLO' }), []],
  ['a row without a record', productRow({}, { C: 0 }), []],
])('checks %s', (_, row, expected) => {
  expect(checkAgainstStored([row], stored).map(findingKey)).toEqual(expected);
});

test('reports an overlap at its first row only', () => {
  const rows = [5, 6].map((rowNumber) => productRow({ sector: 'GLO', rowNumber }));
  expect(checkAgainstStored(rows, stored)).toMatchObject([{ row: 5, severity: 'error' }]);
});
