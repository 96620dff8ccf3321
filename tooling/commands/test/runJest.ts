import { availableParallelism } from 'node:os';
import path from 'node:path';
import { repoRoot } from '../../system';
import { runTask } from '../processes/runTask';
import { reportSkipped, reportSlowest } from './outcomes';
import { freshReportFile, readReport } from './reportFile';
import { tallyOfRun, type Tally } from './tally';

interface JestTest {
  /** The first is the path of its file, within the repository. */
  ancestorTitles: [string, ...string[]];
  title: string;
  status: string;
  duration: number | null;
}

interface JestReport {
  numPassedTests: number;
  numFailedTests: number;
  numRuntimeErrorTestSuites: number;
  testResults: { assertionResults: JestTest[] }[];
}

// Jest's default leaves one core idle, which on two cores is half.
const WORKERS = Math.min(availableParallelism(), 8);
const BATCHES = `--testSequencer="${path.join(repoRoot, 'tooling/jest/batchSequencer.cjs')}"`;
// Every test gets its database from this file, so those that touch one import it, however indirectly.
const DATABASE_TESTS = '--findRelatedTests server/src/testing/testDatabase.ts';

/** With a PostgreSQL address, runs the database's tests there. Without, runs every test, on SQLite. */
export async function runJest(postgresUrl?: string): Promise<Tally> {
  const file = freshReportFile(postgresUrl ? 'jest-postgresql' : 'jest');
  const only = postgresUrl ? `--selectProjects server ${DATABASE_TESTS}` : '';
  const isOk = await runTask({
    name: postgresUrl ? 'database tests on PostgreSQL' : 'unit, component and API tests',
    command: `jest --maxWorkers=${WORKERS} ${BATCHES} --json --outputFile="${file}" ${only}`,
    env: { NODE_ENV: 'test', TEST_DATABASE_URL: postgresUrl },
    isLive: true,
  });
  const report = readReport(file) as JestReport | undefined;
  return tallyOfRun(isOk, report && summarise(report));
}

function summarise({ testResults, ...counts }: JestReport): Tally {
  const tests = testResults.flatMap(({ assertionResults }) => assertionResults);
  const times = new Map<string, number>();
  for (const { ancestorTitles, duration } of tests) {
    const [file] = ancestorTitles;
    times.set(file, (times.get(file) ?? 0) + (duration ?? 0));
  }
  reportSlowest(
    'test files',
    [...times].map(([name, milliseconds]) => ({ name, milliseconds })),
  );
  const skipped = tests
    .filter(({ status }) => status !== 'passed' && status !== 'failed')
    .map(({ ancestorTitles: [file, ...blocks], title }) => ({
      file: path.join(repoRoot, file),
      title: [...blocks, title].join(' '),
    }));
  const missed = reportSkipped(skipped);
  return {
    passed: counts.numPassedTests,
    failed: counts.numFailedTests + counts.numRuntimeErrorTestSuites + missed,
    skipped: skipped.length - missed,
  };
}
