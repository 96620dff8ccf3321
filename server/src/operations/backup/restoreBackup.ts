import { sql } from 'kysely';
import {
  applyMigrations,
  areKnownMigrations,
  isPostgres,
  lock,
  newerRelease,
  StartupError,
  tableNames,
} from '../../platform';
import type { DatabaseSettings, Queries, Transaction } from '../../platform';
import { connect, inspect, placeOf } from '../app/connect';
import { damaged, readBackupFile, verifyBackupFile } from './backupFile';
import { loadTable } from './loadTable';
import { portalTables } from './portalTables';
import type { PortalTable } from './portalTables';
import { HEADER, TABLE_START } from './records';
import type { Contents, Header } from './records';
import { liftTimeLimits } from './snapshot';
import { withoutGuards } from './withoutGuards';

async function assertEmpty(db: Queries, settings: DatabaseSettings): Promise<void> {
  if ((await tableNames(db)).length === 0) return;
  const remedy = settings.databaseUrl
    ? 'Create a new database, and point DATABASE_URL at that.'
    : 'Set AMC_DATA_DIR to a new folder, or stop the portal and move this folder away.';
  throw new StartupError(
    `The database ${placeOf(settings)} is not empty, and is left as it is. Even one start of the portal fills it. ${remedy}`,
  );
}

async function readHeader(file: string): Promise<Header> {
  const records = readBackupFile(file);
  const header = HEADER.safeParse((await records.next()).value).data;
  await records.return();
  if (!header) throw damaged(file, 'its header is missing');
  if (!areKnownMigrations(header.migrations)) throw newerRelease('backup');
  return header;
}

/** Gives the number of rows. No name from the file reaches SQL unless the portal has it too. */
async function loadTables(trx: Transaction, file: string, tables: PortalTable[]): Promise<number> {
  const asSet = (columns: string[]): string => JSON.stringify(columns.toSorted());
  const awaited = new Map(tables.map(({ name, columns }) => [name, asSet(columns)]));
  const records = readBackupFile(file);
  const nextRecord = async (): Promise<unknown> => (await records.next()).value;
  let rows = 0;

  await nextRecord();
  for await (const record of records) {
    const start = TABLE_START.safeParse(record).data;
    if (!start || awaited.get(start.table) !== asSet(start.columns)) {
      throw damaged(file, 'it holds a table that its release did not have');
    }
    const { table: name, columns } = start;
    awaited.delete(name);
    rows += await loadTable(trx, { name, columns }, nextRecord).catch((cause: unknown) => {
      throw new Error(`in the table ${name}, ${(cause as Error).message}`, { cause });
    });
  }
  if (awaited.size > 0) throw damaged(file, `it lacks ${[...awaited.keys()].join(', ')}`);
  return rows;
}

/** In one transaction: makes the schema that the backup had, loads it, and migrates on. */
export async function restoreBackup(settings: DatabaseSettings, file: string): Promise<Contents> {
  await inspect(settings, (db) => assertEmpty(db, settings));
  await verifyBackupFile(file);
  const header = await readHeader(file);
  const tables = await portalTables(header.migrations);

  const database = await connect(settings);
  const restored = database.write(async (trx) => {
    await liftTimeLimits(trx);
    // A portal that starts now waits here, or has come first.
    await lock(trx, 'migrations');
    await assertEmpty(trx, settings);
    await applyMigrations(trx, header.migrations);
    const rows = await withoutGuards(trx, async () => {
      // Migrations add rows of their own, which the backup holds as users left them.
      for (const { name } of tables) await sql`delete from ${sql.table(name)}`.execute(trx);
      return loadTables(trx, file, tables);
    });
    await applyMigrations(trx);
    // Without statistics, the first queries would be planned for empty tables.
    if (isPostgres(trx)) {
      const names = (await tableNames(trx)).map((name) => sql.table(name));
      await sql`analyze ${sql.join(names)}`.execute(trx);
    }
    return { ...header, tables: tables.length, rows };
  });
  return restored.finally(() => database.close());
}
