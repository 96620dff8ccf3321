export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

const NOTHING: Tally = { passed: 0, failed: 0, skipped: 0 };

/** A step without tests of its own, such as lint, counts as one. */
export function tallyOfCheck(isOk: boolean): Tally {
  return { ...NOTHING, [isOk ? 'passed' : 'failed']: 1 };
}

/** A runner that failed outside any test, or left no report, still counts as a failure. */
export function tallyOfRun(isOk: boolean, reported: Tally | undefined): Tally {
  if (!reported) return tallyOfCheck(false);
  return { ...reported, failed: Math.max(reported.failed, isOk ? 0 : 1) };
}

export function sumOf(tallies: Tally[]): Tally {
  return tallies.reduce(
    (sum, each) => ({
      passed: sum.passed + each.passed,
      failed: sum.failed + each.failed,
      skipped: sum.skipped + each.skipped,
    }),
    NOTHING,
  );
}
