import { sumOf, tallyOfCheck, tallyOfRun } from './tally';

test('adds checks and tests up', () => {
  const run = tallyOfRun(false, { passed: 5, failed: 2, skipped: 1 });
  expect(sumOf([tallyOfCheck(true), tallyOfCheck(false), run])).toEqual({
    passed: 6,
    failed: 3,
    skipped: 1,
  });
});

test('counts a runner that crashed, or left no report, as a failure', () => {
  expect(tallyOfRun(false, { passed: 5, failed: 0, skipped: 0 }).failed).toBe(1);
  expect(tallyOfRun(true, undefined).failed).toBe(1);
});
