import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { repoRoot } from '@amc-portal/tooling/system';
import { test } from '@playwright/test';
import { InstalledCommand } from '../support/InstalledCommand';
import { doOperatorJob } from '../support/operatorJob';

const gitUrl = `git+${pathToFileURL(repoRoot)}`;
// As in an operator's shell: without what `npm run` adds, which would lend the checkout's tools.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env.PATH.split(path.delimiter)
    .filter((entry) => !entry.startsWith(repoRoot))
    .join(path.delimiter),
};
let folder, command;

async function run(program, args, cwd = folder) {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();
}

async function installGlobally(source) {
  const prefix = path.join(folder, 'global');
  await mkdir(path.join(prefix, 'lib'), { recursive: true });
  await run('npm', ['install', '-g', '--prefix', prefix, source]);
  return new InstalledCommand(path.join(prefix, 'bin/amc-portal'), folder);
}

test.beforeEach(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'amc-install-'));
});

test.afterEach(async () => {
  await command?.stopAll();
  await rm(folder, { recursive: true, force: true });
});

test('the package that a fresh clone packs', async () => {
  const clone = path.join(folder, 'clone');
  await run('git', ['clone', repoRoot, clone]);
  const printed = await run('npm', ['pack', '--pack-destination', folder], clone);
  await rm(clone, { recursive: true });
  command = await installGlobally(path.join(folder, printed.split('\n').at(-1)));
  await doOperatorJob(command);
});

test('a global install from git', async () => {
  command = await installGlobally(gitUrl);
  await doOperatorJob(command);
});

test('an install from git into a project', async () => {
  await writeFile(path.join(folder, 'package.json'), '{ "private": true }');
  await run('npm', ['install', gitUrl]);
  command = new InstalledCommand(path.join(folder, 'node_modules/.bin/amc-portal'), folder);
  await doOperatorJob(command);
});
