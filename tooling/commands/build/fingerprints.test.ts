import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { listWorkspaces } from '../workspaces';
import { inputFingerprint, outputFingerprint } from './fingerprints';

let root;
let page;

function write(file, text) {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), text);
}

beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), 'amc-build-'));
  for (const file of ['package-lock.json', 'tsconfig.base.json']) write(file, '{}');
  for (const manifest of [
    { name: 'core' },
    { name: 'other' },
    { name: 'sdk', dependencies: { core: '*' } },
    {
      name: 'page',
      dependencies: { sdk: '*' },
      scripts: { build: 'tsx ../tooling/webpack/build.ts' },
    },
  ]) {
    write(`${manifest.name}/package.json`, JSON.stringify(manifest));
    write(`${manifest.name}/src/index.ts`, 'before');
  }
  page = listWorkspaces(root).find(({ name }) => name === 'page');
});

afterEach(() => rmSync(root, { recursive: true }));

test.each([
  ['page/src/index.ts', true],
  ['page/src/locales/fr.json', true],
  ['core/src/index.ts', true],
  ['tooling/webpack/build.ts', true],
  ['package-lock.json', true],
  ['page/src/index.test.ts', false],
  ['sdk/src/testing/render.tsx', false],
  ['page/dist/main.js', false],
  ['other/src/index.ts', false],
])('a change to %s calls for a build: %s', (file, isExpected) => {
  const before = inputFingerprint(page);
  write(file, 'after!');
  expect(inputFingerprint(page) !== before).toBe(isExpected);
});

test('saving a file unchanged calls for no build', () => {
  const before = inputFingerprint(page);
  write('page/src/index.ts', 'before');
  expect(inputFingerprint(page)).toBe(before);
});

test('notices a missing output', () => {
  write('page/dist/main.js', 'built');
  const before = outputFingerprint(page);
  rmSync(path.join(root, 'page/dist/main.js'));
  expect(outputFingerprint(page)).not.toBe(before);
});
