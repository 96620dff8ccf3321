import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { repoRoot } from '../system';

const SPY = "jest.spyOn(Date, 'now').mockReturnValue(0);";
const NAMES = Array.from({ length: 15 }, (_, at) => `file-${String(at).padStart(2, '0')}`);

test('every file of a batch runs once, with its own hooks, and one that spies runs alone', () => {
  mkdirSync(path.join(repoRoot, '.cache'), { recursive: true });
  const folder = mkdtempSync(path.join(repoRoot, '.cache', 'batches-'));
  for (const name of NAMES) {
    writeFileSync(
      path.join(folder, `${name}.test.js`),
      `${name === 'file-03' ? SPY : ''}
      beforeEach(() => { globalThis.hooks = [...(globalThis.hooks ?? []), '${name}']; });
      afterEach(() => { delete globalThis.hooks; });
      test('${name}', () => {
        expect(hooks).toEqual(['${name}']);
        expect(Date.now() === 0).toBe(${name === 'file-03'});
        expect('${name}').not.toBe('file-07');
      });`,
    );
  }
  const config = {
    rootDir: folder,
    transform: {},
    testSequencer: require.resolve('./batchSequencer.cjs'),
    setupFilesAfterEnv: [require.resolve('./setupBatch.cjs')],
  };
  const { status, stdout } = spawnSync(
    process.execPath,
    [
      require.resolve('jest/bin/jest'),
      '--json',
      '--maxWorkers=2',
      `--config=${JSON.stringify(config)}`,
    ],
    { encoding: 'utf8' },
  );
  rmSync(folder, { recursive: true });

  const batches = JSON.parse(stdout).testResults.map(({ assertionResults }) => assertionResults);
  expect(batches.map(({ length }) => length).sort((a, b) => a - b)).toEqual([1, 2, 12]);
  const tests = batches.flat();
  expect(tests.map(({ title }) => title).sort()).toEqual(NAMES);
  expect(tests.filter((one) => one.status !== 'passed')).toMatchObject([
    { ancestorTitles: [path.relative(repoRoot, path.join(folder, 'file-07.test.js'))] },
  ]);
  expect(status).toBe(1);
});
