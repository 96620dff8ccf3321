import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@amc-portal/tooling/system';
import { applyMigrations } from '../../platform/database/migrate';
import { readEverything, runSql, setUpScratch, writeTo } from '../../testing/testBackup';
import { takeBackup } from '../backup/takeBackup';

const scratch = setUpScratch();
const main = join(String(process.env.AMC_TEST_BUILD_DIR), 'main.js');

async function run(args, environment = {}) {
  const options = { cwd: scratch.folder, env: { PORT: String(await freePort()), ...environment } };
  return new Promise((resolve) =>
    execFile(process.execPath, [main, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, lines: stderr.trim().split('\n') }),
    ),
  );
}

function refusal(text) {
  return { code: 1, stdout: '', lines: [expect.stringContaining(text)] };
}

function filesIn(folder) {
  return readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);
}

describe('a database from a newer release', () => {
  const backup = scratch.file();
  let newer, before;
  const stateOf = (settings) =>
    settings.databaseUrl ? readEverything(settings) : filesIn(settings.dataDir);
  const markNewer = (settings) =>
    runSql(settings, `insert into migrations (name, applied_at) values ('999-later', '')`);

  beforeAll(async () => {
    newer = await scratch.database();
    await writeTo(newer, applyMigrations);
    await takeBackup(newer, backup);
    await markNewer(newer);
    before = await stateOf(newer);
  });

  test.each([
    ['serve'],
    ['check'],
    ['reset-password'],
    ['backup', scratch.file()],
    ['restore', backup],
  ])('is refused untouched by %s', async (...args) => {
    expect(await run(args, newer.environment)).toEqual(refusal('newer release'));
    expect(await stateOf(newer)).toEqual(before);
  });

  test('is refused untouched by demo', async () => {
    const demo = { databaseUrl: null, dataDir: join(scratch.folder, 'data/demo') };
    await writeTo(demo, applyMigrations);
    await markNewer(demo);
    writeFileSync(join(demo.dataDir, 'demo-password.txt'), 'invented');
    const untouched = filesIn(demo.dataDir);

    expect(await run(['demo'])).toEqual(refusal('newer release'));
    expect(filesIn(demo.dataDir)).toEqual(untouched);
  });
});

test('a backup of a database that is not there fails, and creates nothing', async () => {
  const empty = await scratch.database();

  expect(await run(['backup', 'none'], empty.environment)).toEqual(refusal('no portal database'));
  expect(readdirSync(empty.dataDir)).toEqual([]);
  expect(readdirSync(scratch.folder)).not.toContain('none');
});

test('a file that is not there gets one line that names it', async () => {
  const { environment } = await scratch.database();

  expect(await run(['restore', 'lost'], environment)).toEqual(refusal('lost: no such file'));
});

test('a mistyped command ends with code 2, and a suggestion', async () => {
  expect(await run(['bakup'])).toMatchObject({
    code: 2,
    lines: expect.arrayContaining([expect.stringContaining('Did you mean backup?')]),
  });
});
