import fc from 'fast-check';
import { calculateRows } from '../calculation/calculateRows';
import { plainBasis } from '../sources/basis';
import { coverLines } from './coverLines';
import { populationOf, productRow } from '../testing/builders';
import { smallIndex } from '../testing/smallIndex';
import { slicesOf } from './slices';
import { summarise } from './summarise';
import { totalOf } from './totals';

const summaryOf = (rows) => summarise(rows, calculateRows(rows, smallIndex).results);

test('adds records up by level, each with its own description, and counts a row once', () => {
  const rows = [
    productRow({}, { C: 3, H: 6 }),
    productRow({ strength: 250 }, { H: 6 }),
    productRow({}, { T: 0 }),
  ];
  expect(summaryOf(rows)).toMatchObject([
    { level: 'C', ddd: expect.closeTo(100, 9), packages: 3, records: 1, rows: 1 },
    { level: 'H', ddd: expect.closeTo(300, 9), packages: 12, records: 2, rows: 1 },
  ]);
});

test('keeps left-out records on a line of their own', () => {
  expect(summaryOf([productRow(), productRow({ strengthUnit: 'UD' }, { C: 7 })])).toMatchObject([
    { leftOut: null, packages: 3 },
    { leftOut: 'unit_mismatch', ddd: 0, packages: 7, rows: 1 },
  ]);
});

test('loses no DDD between rows, total and slices', () => {
  const sale = fc.record({
    // One gram of each, with its DDD worked out by hand.
    drug: fc.constantFrom(
      ['J01CA04', 'O', 1 / 1.5],
      ['J01DD04', 'P', 0.5],
      ['J01XX01', 'P', 0.125],
      ['J01DD04', 'O', 0],
    ),
    sector: fc.constantFrom('PUB', 'PRI'),
    C: fc.nat(1000),
    H: fc.nat(1000),
  });
  fc.assert(
    fc.property(fc.array(sale), (sales) => {
      const rows = sales.map(({ drug: [atc5, route], sector, C, H }) =>
        productRow({ atc5, route, sector, strength: 1000, packsize: 1 }, { C, H }),
      );
      const byHand = sales.reduce((sum, { drug, C, H }) => sum + drug[2] * (C + H), 0);
      const lines = coverLines(summaryOf(rows), plainBasis([populationOf(1000)]));
      const slices = slicesOf(lines, (line) => line.route);
      expect(totalOf(lines).ddd).toBeCloseTo(byHand, 8);
      expect(slices.reduce((sum, slice) => sum + slice.did, 0)).toBeCloseTo(byHand / 365, 8);
      expect(slices.reduce((sum, slice) => sum + slice.share, 0)).toBeCloseTo(
        byHand > 0 ? 1 : 0,
        12,
      );
    }),
    { seed: 4 },
  );
});
