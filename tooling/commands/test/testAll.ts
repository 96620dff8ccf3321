import { buildAll } from '../build/buildPackages';
import { stopSignal } from '../processes/children';
import { runTask, secondsSince, type Task } from '../processes/runTask';
import { twoAtATime } from '../processes/twoAtATime';
import { typecheckTasks } from '../typecheck';
import { runJest } from './runJest';
import { runPlaywright } from './runPlaywright';
import { sumOf, tallyOfCheck } from './tally';

/** Runs every step, even after a failure, so that one run shows all that is wrong. */
export async function testAll(): Promise<boolean> {
  const startedAt = performance.now();
  const checks: Task[] = [
    { name: 'lint', command: 'npm run --silent lint' },
    { name: 'format', command: 'npm run --silent format:check' },
    ...typecheckTasks(),
  ];
  const tallies = (await twoAtATime(checks, runTask)).map(tallyOfCheck);

  tallies.push(await runJest());
  const postgresUrl = process.env.TEST_DATABASE_URL;
  if (postgresUrl) tallies.push(await runJest(postgresUrl));
  if (stopSignal.aborted) return false;

  const isBuilt = await buildAll();
  if (stopSignal.aborted) return false;
  tallies.push(tallyOfCheck(isBuilt), await runPlaywright(isBuilt));
  if (stopSignal.aborted) return false;

  const { passed, failed, skipped } = sumOf(tallies);
  console.log(`\nAll steps took ${secondsSince(startedAt)}.`);
  console.log(`${passed} passed, ${failed} failed, ${skipped} skipped`);
  return failed === 0;
}
