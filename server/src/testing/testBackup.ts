import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Transaction } from '../platform/database/database';
import { tableNames } from '../platform/database/migrate';
import { openDatabase } from '../platform/database/openDatabase';
import { readSettings } from '../platform/settings/settings';
import type { DatabaseSettings } from '../platform/settings/settings';
import { createTestDatabase } from './testDatabase';

/** New file names and empty databases, all removed after the tests of the file. */
export function setUpScratch() {
  const folder = mkdtempSync(join(tmpdir(), 'amc-backup-'));
  const made: Awaited<ReturnType<typeof createTestDatabase>>[] = [];
  let files = 0;
  afterAll(async () => {
    rmSync(folder, { recursive: true, force: true });
    await Promise.all(made.map((storage) => storage.drop()));
  });
  return {
    folder,
    file: () => join(folder, `${++files}.backup`),
    async database(overrides: Record<string, string> = {}) {
      const storage = await createTestDatabase();
      made.push(storage);
      const environment = { ...storage.environment, ...overrides };
      return { ...readSettings(environment), environment };
    },
  };
}

export function writeTo<Result>(
  settings: DatabaseSettings,
  work: (trx: Transaction) => Promise<Result>,
) {
  const database = openDatabase(settings);
  return database.write(work).finally(() => database.close());
}

export function runSql(settings: DatabaseSettings, statement: string) {
  return writeTo(settings, async (trx) => (await sql.raw(statement).execute(trx)).rows);
}

/** Every row of every table that the database lists, read without the backup's code. */
export async function readEverything(settings: DatabaseSettings) {
  const tables: Record<string, string[]> = {};
  const exact = (value: unknown) =>
    Buffer.isBuffer(value) ? `bytes ${value.toString('hex')}` : `${typeof value} ${value}`;
  await writeTo(settings, async (db) => {
    for (const name of await tableNames(db)) {
      const { rows } = await sql<object>`select * from ${sql.table(name)}`.execute(db);
      const asText = (row: object) =>
        JSON.stringify(Object.entries(row).map(([column, value]) => [column, exact(value)]));
      tables[name] = rows.map(asText).sort();
    }
  });
  return tables;
}

/** The message. `rejects.toThrow` misses SQLite's errors, whose class is another test file's. */
export function failureOf(work: Promise<unknown>) {
  return work.then(
    () => 'It did not fail',
    (error: Error) => error.message,
  );
}
