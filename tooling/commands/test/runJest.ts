import { availableParallelism } from 'node:os';
import path from 'node:path';
import { repoRoot } from '../../system';
import { runTask } from '../processes/runTask';
import { reportSkipped, reportSlowest } from './outcomes';
import { freshReportFile, readReport } from './reportFile';
import { tallyOfRun, type Tally } from './tally';

interface JestReport {
  numPassedTests: number;
  numFailedTests: number;
  numRuntimeErrorTestSuites: number;
  testResults: {
    name: string;
    startTime: number;
    endTime: number;
    assertionResults: { status: string; fullName: string }[];
  }[];
}

// Jest's default leaves one core idle, which on two cores is half.
const WORKERS = Math.min(availableParallelism(), 8);
// Every test gets its database from this file, so those that touch one import it, however indirectly.
const DATABASE_TESTS = '--findRelatedTests server/src/testing/testDatabase.ts';

/** With a PostgreSQL address, runs the database's tests there. Without, runs every test, on SQLite. */
export async function runJest(postgresUrl?: string): Promise<Tally> {
  const file = freshReportFile(postgresUrl ? 'jest-postgresql' : 'jest');
  const only = postgresUrl ? `--selectProjects server ${DATABASE_TESTS}` : '';
  const isOk = await runTask({
    name: postgresUrl ? 'database tests on PostgreSQL' : 'unit, component and API tests',
    command: `jest --maxWorkers=${WORKERS} --json --outputFile="${file}" ${only}`,
    env: { NODE_ENV: 'test', TEST_DATABASE_URL: postgresUrl },
    isLive: true,
  });
  const report = readReport(file) as JestReport | undefined;
  return tallyOfRun(isOk, report && summarise(report));
}

function summarise({ testResults, ...counts }: JestReport): Tally {
  reportSlowest(
    'test files',
    testResults.map(({ name, startTime, endTime }) => ({
      name: path.relative(repoRoot, name),
      milliseconds: endTime - startTime,
    })),
  );
  const skipped = testResults.flatMap(({ name, assertionResults }) =>
    assertionResults
      .filter(({ status }) => status !== 'passed' && status !== 'failed')
      .map(({ fullName }) => ({ file: name, title: fullName })),
  );
  const missed = reportSkipped(skipped);
  return {
    passed: counts.numPassedTests,
    failed: counts.numFailedTests + counts.numRuntimeErrorTestSuites + missed,
    skipped: skipped.length - missed,
  };
}
