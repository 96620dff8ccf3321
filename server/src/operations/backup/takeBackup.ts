import { appliedMigrations, now, StartupError, tableNames } from '../../platform';
import type { DatabaseSettings, Transaction } from '../../platform';
import { assertPortalExists, inspect } from '../app/connect';
import { VERSION } from '../system/version';
import { assertFreeName, writeBackupFile } from './backupFile';
import { readLastId } from './lastId';
import { portalTables } from './portalTables';
import { encodeValue } from './records';
import type { Contents, Header, TableEnd, TableStart } from './records';
import { inBackupSnapshot, readRows } from './snapshot';

export interface Backup extends Contents {
  /** Tables in the database that are not the portal's. */
  leftOut: string[];
}

async function writeSnapshot(
  settings: DatabaseSettings,
  snapshot: Transaction,
  file: string,
  signal?: AbortSignal,
): Promise<Backup> {
  const migrations = await appliedMigrations(snapshot);
  const header: Header = { release: VERSION, created_at: now(), migrations };
  const tables = await portalTables(migrations);
  const leftOut = (await tableNames(snapshot)).filter((name) =>
    tables.every((table) => table.name !== name),
  );
  let total = 0;

  async function* records(): AsyncGenerator<unknown, void> {
    yield header;
    for (const table of tables) {
      yield { table: table.name, columns: table.columns } satisfies TableStart;
      let rows = 0;
      for await (const row of readRows(snapshot, table)) {
        yield table.columns.map((column) => encodeValue(row[column]));
        rows += 1;
      }
      yield { rows, last_id: await readLastId(snapshot, table) } satisfies TableEnd;
      total += rows;
    }
    // To an older snapshot, PostgreSQL shows a table that a migration has rewritten as empty.
    if (String(await inspect(settings, appliedMigrations)) !== String(migrations)) {
      throw new StartupError('The portal was upgraded during the backup. Take it again.');
    }
  }

  const all = records();
  // After a failed write, a query is still open, and would hinder the rollback.
  await writeBackupFile(file, all, signal).finally(() => all.return());
  return { ...header, tables: tables.length, rows: total, leftOut };
}

/** Writes the database as it is at one moment. It neither creates nor migrates it. */
export async function takeBackup(
  settings: DatabaseSettings,
  file: string,
  signal?: AbortSignal,
): Promise<Backup> {
  assertFreeName(file);
  await assertPortalExists(settings);
  const backup = await inspect(settings, (db) =>
    inBackupSnapshot(db, (snapshot) => writeSnapshot(settings, snapshot, file, signal)),
  );
  if (!backup) throw new StartupError('The database was removed as the backup began.');
  return backup;
}
