import { coveredLine } from '../testing/builders';
import { accessGapOf } from './accessGap';

const line = (aware, ddd, atc5 = 'J01CA04') => coveredLine({ aware, ddd, atc5 });

test('counts the DDD to move at the same total, and ranks Watch', () => {
  const gap = accessGapOf([
    line('Access', 500),
    line('Watch', 95, 'J01DD04'),
    line('Watch', 285, 'J01FA10'),
    line('Reserve', 20),
    line('Unclassified', 100),
    coveredLine({ amClass: 'ATT', aware: null, ddd: 4000 }),
  ]);
  expect(gap).toMatchObject({
    share: 0.5,
    isMet: false,
    dddToMove: expect.closeTo(200, 9),
    dddToSpare: 0,
    ddd: { total: 1000, access: 500, watch: 380, unclassified: 100 },
    watch: [
      { code: 'J01FA10', share: 0.75 },
      { code: 'J01DD04', share: 0.25 },
    ],
  });
});

test.each([
  [800, 200, 100],
  [700, 300, 0],
  [0.7 * 3, 0.9, 0],
])('%d Access and %d Watch meet the target with %d to spare', (access, watch, spare) => {
  expect(accessGapOf([line('Access', access), line('Watch', watch)])).toMatchObject({
    isMet: true,
    dddToMove: 0,
    dddToSpare: expect.closeTo(spare, 9),
  });
});

test('has no answer without antibacterials', () => {
  expect(accessGapOf([coveredLine({ amClass: 'ATV', aware: null })])).toBeNull();
});

test('goes by DID where sectors have different populations', () => {
  const inPrivate = (aware, ddd) => coveredLine({ aware, ddd, sector: 'PRI', population: 200 });
  const lines = [
    line('Access', 2920),
    line('Watch', 730),
    inPrivate('Access', 146),
    inPrivate('Watch', 584),
  ];
  // 4 of Watch's 10 DID must move, which is 40% of its 1,314 DDD.
  expect(accessGapOf(lines)).toMatchObject({
    share: expect.closeTo(0.5, 9),
    isByDid: true,
    dddToMove: expect.closeTo(525.6, 9),
  });
});

test('counts up to 5% of unknown AWaRe as Unclassified, and has no answer past that', () => {
  expect(accessGapOf([line('Access', 95), line('Unknown', 5)]).ddd.unclassified).toBe(5);
  expect(accessGapOf([line('Access', 94), line('Unknown', 6)])).toBeNull();
});
