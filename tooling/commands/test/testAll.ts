import { buildIfChanged, changedPackages } from '../build/buildPackages';
import { stopSignal } from '../processes/children';
import { runTask, secondsSince, type Task } from '../processes/runTask';
import { twoAtATime } from '../processes/twoAtATime';
import { typecheckTasks } from '../typecheck';
import { runJest } from './runJest';
import { runPlaywright } from './runPlaywright';
import { sumOf, tallyOfCheck, type Tally } from './tally';

export interface Install {
  /** The install has left SQLite's binary to be fetched or compiled. */
  needsSqlite: boolean;
}

/** All that comes before the tests, in one queue with the long steps first, so that no core waits. */
async function checkAndBuild({ needsSqlite }: Install): Promise<[Tally[], isBuilt: boolean]> {
  const checks: boolean[] = [];
  const builds: boolean[] = [];
  const check = (task: Task) => async () => checks.push(await runTask(task));
  const sqlite = { name: 'install SQLite', command: 'npm rebuild better-sqlite3' };
  const steps = [
    check({ name: 'lint', command: 'npm run --silent lint' }),
    ...(needsSqlite ? [async () => builds.push(await runTask(sqlite))] : []),
    ...changedPackages().map((each) => async () => builds.push(await buildIfChanged(each))),
    check({ name: 'format', command: 'npm run --silent format:check' }),
    check({ name: 'dead code', command: 'npm run --silent deadcode' }),
    ...typecheckTasks().map(check),
  ];
  await twoAtATime(steps, (step) => step());
  const isBuilt = builds.every(Boolean);
  return [[...checks, isBuilt].map(tallyOfCheck), isBuilt];
}

/** Runs every step, even after a failure, so that one run shows all that is wrong. */
export async function testAll(install: Install): Promise<boolean> {
  const startedAt = performance.now();
  const [tallies, isBuilt] = await checkAndBuild(install);

  tallies.push(await runJest());
  const postgresUrl = process.env.TEST_DATABASE_URL;
  if (postgresUrl) tallies.push(await runJest(postgresUrl));
  if (stopSignal.aborted) return false;

  tallies.push(await runPlaywright(isBuilt));
  if (stopSignal.aborted) return false;

  const { passed, failed, skipped } = sumOf(tallies);
  console.log(`\nAll steps took ${secondsSince(startedAt)}.`);
  console.log(`${passed} passed, ${failed} failed, ${skipped} skipped`);
  return failed === 0;
}
