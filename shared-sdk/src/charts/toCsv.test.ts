import { toCsv } from './toCsv';

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-x', "'-x"],
  [' @SUM(A1)', "' @SUM(A1)"],
  ['a;=1', `"a;'=1"`],
  ['say "a, b"', '"say ""a, b"""'],
  [-0.123456789, '-0.123456789'],
  [0, '0'],
  [null, ''],
])('writes %p as %p', (cell, written) => {
  expect(toCsv([[cell, 'é']])).toBe(`\uFEFF${written},é\r\n`);
});
