import { coveredLine } from '../testing/builders';
import { totalOf } from './totals';

test("adds each stratum's DID over its own population, with 365 days in a leap year", () => {
  const community = coveredLine({ year: 2020, ddd: 36_500_000, population: 10_000_000 });
  const hospital = coveredLine({ year: 2020, level: 'H', ddd: 2_920_000, population: 8_000_000 });
  expect(totalOf([community, hospital])).toEqual({ ddd: 39_420_000, did: 11, packages: 2 });
});

test('has DDD but no DID when one stratum lacks a population', () => {
  expect(totalOf([coveredLine({ population: null }), coveredLine()])).toMatchObject({
    ddd: 730,
    did: null,
  });
});

test('takes nothing from a left-out line', () => {
  const leftOut = coveredLine({ leftOut: 'no_ddd', ddd: 0, population: null });
  expect(totalOf([coveredLine(), leftOut])).toEqual({ ddd: 365, did: 1, packages: 1 });
});

test('does not call no data 0 DID', () => {
  expect(totalOf([])).toEqual({ ddd: 0, did: null, packages: 0 });
});
