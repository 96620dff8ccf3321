import { meetsTarget, roundedPercent, shareDigits } from './shareDigits';

test.each([
  [0.513, 1],
  [0.6994, 1],
  [0.6995, 2],
  [0.6996, 2],
  [0.699996, 4],
  [0.7, 1],
  [0.7004, 2],
  [0.59997, 3],
  [0.1 + 0.2 + 0.4, 1],
])('an Access share of %d needs %d decimals', (share, digits) => {
  expect(shareDigits(share)).toBe(digits);
});

test('a share that is on its target on paper meets it', () => {
  expect([meetsTarget(0.7 - 1e-16, 0.7), meetsTarget(0.6996, 0.7)]).toEqual([true, false]);
});

test.each([
  [1.0004, [1], 100.04],
  [0.00002, [0, 0.05], 0.002],
  [0.05004, [0, 0.05], 5.004],
  [0.12345, [0, 0.05], 12.3],
])('%d beside %j reads %d percent', (share, targets, percent) => {
  expect(roundedPercent(share, targets)).toBe(percent);
});
