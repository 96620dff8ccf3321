import path from 'node:path';
import { repoRoot } from '../../system';
import { reportSkipped } from './outcomes';

const SKIPPED = [
  'amc-core/src/knownAnswers.test.ts',
  'e2e/journeys/mainJob.spec.ts',
  'e2e/journeys/operations/fullDisk.spec.ts',
].map((file) => ({ file: path.join(repoRoot, file), title: 'a test' }));

afterEach(() => jest.restoreAllMocks());

test.each([
  [{ REQUIRE_KNOWN_ANSWERS: 'true' }, 2],
  [{}, 0],
])('with %j, %i of the skips fail: those of the files that read ../shared', (env, failures) => {
  jest.replaceProperty(process, 'env', env);
  const log = jest.spyOn(console, 'log').mockImplementation();
  expect(reportSkipped(SKIPPED)).toBe(failures);
  expect(log).toHaveBeenLastCalledWith(expect.stringMatching(/skipped e2e.*fullDisk/));
});
