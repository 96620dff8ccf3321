import { readFileSync } from 'node:fs';
import path from 'node:path';
import { repoRoot } from '../../system';

export interface SkippedTest {
  /** An absolute path. */
  file: string;
  title: string;
}

export interface Timing {
  name: string;
  milliseconds: number;
}

const SLOWEST = 10;

/** A known-answer test is one whose file reads `../shared`. */
function knownAnswerTestsAmong(tests: SkippedTest[]): SkippedTest[] {
  return tests.filter(({ file }) => /\/sharedData'/.test(readFileSync(file, 'utf8')));
}

/** Lists the skipped tests, and gives how many of them had to run. */
export function reportSkipped(tests: SkippedTest[]): number {
  const required = process.env.REQUIRE_KNOWN_ANSWERS ? knownAnswerTestsAmong(tests) : [];
  for (const test of tests) {
    const place = `${path.relative(repoRoot, test.file)}: ${test.title}`;
    console.log(
      required.includes(test)
        ? `  FAILED  a known-answer test was skipped, in ${place}`
        : `  skipped ${place}`,
    );
  }
  return required.length;
}

export function reportSlowest(what: string, timings: Timing[]): void {
  console.log(`  The slowest ${what}:`);
  const slowest = timings.toSorted((one, other) => other.milliseconds - one.milliseconds);
  for (const { name, milliseconds } of slowest.slice(0, SLOWEST)) {
    console.log(`  ${(milliseconds / 1000).toFixed(1).padStart(7)} s  ${name}`);
  }
}
