import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import semver from 'semver';

const read = (file) => readFileSync(path.join(__dirname, file), 'utf8');
const { engines, bin, scripts } = JSON.parse(read('../../package.json'));

test.each([
  ['18.20.8', false],
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['23.0.0', true],
  ['24.0.0', true],
])('the check and `engines` agree on Node %s: %s', (node, works) => {
  const exit = jest.fn();
  const globals = { module: {}, console: { error() {} }, process: { versions: { node }, exit } };
  runInNewContext(`${read('checkNode.cjs')}; module.exports()`, globals);
  expect(exit.mock.calls).toEqual(works ? [] : [[1]]);
  expect(semver.satisfies(node, engines.node)).toBe(works);
});

test('the command, and each file that a script runs, stops on Node 21', () => {
  const run = Object.values(scripts).flatMap((script) => /^node (\S+)/.exec(script)?.[1] ?? []);
  for (const file of new Set([bin['amc-portal'], ...run])) {
    const code = `Object.defineProperty(process.versions, 'node', { value: '21.7.3' }); require('./${file}')`;
    const cwd = path.join(__dirname, '../..');
    const { status, stderr } = spawnSync(process.execPath, ['-e', code], { cwd, timeout: 20_000 });
    expect([file, status, String(stderr)]).toEqual([file, 1, expect.stringContaining('21.7.3')]);
  }
});
