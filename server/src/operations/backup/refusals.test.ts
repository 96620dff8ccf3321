import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { applyMigrations } from '../../platform/database/migrate';
import { failureOf, readEverything, runSql, setUpScratch, writeTo } from '../../testing/testBackup';
import { readBackupFile, writeBackupFile } from './backupFile';
import { restoreBackup } from './restoreBackup';
import { takeBackup } from './takeBackup';

const scratch = setUpScratch();
const good = scratch.file();
let source, target, bytes;

beforeAll(async () => {
  [source, target] = [await scratch.database(), await scratch.database()];
  await writeTo(source, applyMigrations);
  await runSql(source, `insert into roles (name) values ('Reader')`);
  await runSql(source, `insert into role_permissions (role_id, code) values (1, 'read')`);
  await takeBackup(source, good);
  bytes = readFileSync(good);
});

function fileOf(content) {
  const file = scratch.file();
  writeFileSync(file, content);
  return file;
}

/** A backup with other records, whose checksum is right. */
async function rewritten(edit) {
  const file = scratch.file();
  const records = await Readable.from(readBackupFile(good)).toArray();
  await writeBackupFile(file, Readable.from(edit(records)));
  return file;
}

async function expectRefusal(file, message) {
  expect(await failureOf(restoreBackup(target, file))).toMatch(message);
  expect(await readEverything(target)).toEqual({});
}

test('a backup that is cut or changed anywhere is refused', async () => {
  const change = fc.tuple(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }));
  const isRefused = fc.asyncProperty(change, async ([position, mask]) => {
    const changed = Buffer.from(bytes);
    changed[position] ^= mask;
    await expectRefusal(fileOf(changed), /is damaged|is not a backup/);
    await expectRefusal(fileOf(bytes.subarray(0, position)), /is damaged|is not a backup/);
  });
  const examples = [0, 26, 27, 28, bytes.length - 32, bytes.length - 1].map((at) => [[at, 3]]);
  await fc.assert(isRefused, { seed: 1, numRuns: 12, examples });
  await expectRefusal(fileOf(Buffer.concat([bytes, Buffer.from('\n')])), 'is damaged');
});

test('what is not a backup is refused', async () => {
  await expectRefusal(fileOf('COUNTRY,YEAR\nNPL,2023\n'), 'is not a backup');
  await expectRefusal(scratch.folder, 'is not a backup');
});

test('a backup from a newer release is refused', async () => {
  const later = await rewritten(([header, ...rest]) => [
    { ...header, migrations: [...header.migrations, '999-later'] },
    ...rest,
  ]);
  await expectRefusal(later, 'backup was written by a newer release');

  const body = Buffer.from('AMC Portal backup, format 2\nanything');
  const sealed = Buffer.concat([body, createHash('sha256').update(body).digest()]);
  await expectRefusal(fileOf(sealed), 'backup was written by a newer release');
});

test.each([
  ['a table is missing', (all) => all.slice(0, -2), 'it lacks'],
  [
    'a row is missing',
    (all) => all.filter((one) => one[1] !== 'Reader'),
    'roles, rows are missing',
  ],
  [
    'a table is unknown',
    (all) => [...all, { table: 'x"; drop table users', columns: [] }],
    'a table that its release did not have',
  ],
  [
    'a reference leads nowhere',
    (all) => all.map((one) => (one[1] === 'read' ? [99, 'read'] : one)),
    /foreign key/i,
  ],
])('nothing is stored where %s', async (_fault, edit, message) => {
  await expectRefusal(await rewritten(edit), message);
});

test('a database takes a good backup after a failed one, and then no other', async () => {
  const used = await scratch.database();
  await expect(restoreBackup(used, await rewritten((all) => all.slice(0, -2)))).rejects.toThrow();
  await restoreBackup(used, good);
  await runSql(used, `insert into roles (name) values ('Added since')`);
  const before = await readEverything(used);

  await expect(restoreBackup(used, good)).rejects.toThrow('is not empty');
  expect(await readEverything(used)).toEqual(before);
});

test('a backup replaces no file, and leaves none when it is interrupted', async () => {
  const before = readdirSync(scratch.folder);

  await expect(takeBackup(source, good)).rejects.toThrow('exists already');
  await expect(takeBackup(source, scratch.file(), AbortSignal.abort())).rejects.toThrow('aborted');

  expect(readFileSync(good)).toEqual(bytes);
  expect(readdirSync(scratch.folder)).toEqual(before);
});
