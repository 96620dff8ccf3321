import { availableParallelism } from 'node:os';
import { runTask } from '../processes/runTask';
import { freshReportFile, readReport } from './reportFile';
import { tallyOfRun, type Tally } from './tally';

interface JestReport {
  numPassedTests: number;
  numFailedTests: number;
  numRuntimeErrorTestSuites: number;
  numPendingTests: number;
  numTodoTests: number;
  testResults: { assertionResults: { status: string; fullName: string }[] }[];
}

// Jest's default leaves one core idle, which on two cores is half.
const WORKERS = Math.min(availableParallelism(), 8);

/** With a PostgreSQL address, runs the server's tests there. Without, runs every test, on SQLite. */
export async function runJest(postgresUrl?: string): Promise<Tally> {
  const file = freshReportFile(postgresUrl ? 'jest-postgresql' : 'jest');
  const only = postgresUrl ? '--selectProjects server' : '';
  const isOk = await runTask({
    name: postgresUrl ? 'API tests on PostgreSQL' : 'unit, component and API tests',
    command: `jest --maxWorkers=${WORKERS} --json --outputFile="${file}" ${only}`,
    env: { NODE_ENV: 'test', TEST_DATABASE_URL: postgresUrl },
    isLive: true,
  });
  const report = readReport(file) as JestReport | undefined;
  for (const test of report?.testResults.flatMap((suite) => suite.assertionResults) ?? []) {
    if (test.status === 'pending') console.log(`  skipped ${test.fullName}`);
  }
  return tallyOfRun(
    isOk,
    report && {
      passed: report.numPassedTests,
      failed: report.numFailedTests + report.numRuntimeErrorTestSuites,
      skipped: report.numPendingTests + report.numTodoTests,
    },
  );
}
