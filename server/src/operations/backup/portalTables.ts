import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { applyMigrations, tableNames } from '../../platform';
import type { Schema } from '../../platform';

export interface PortalTable {
  name: string;
  columns: string[];
  byteColumns: string[];
}

/**
 * The tables that these migrations make, found by running them in memory. So a new table needs no
 * word here, and a table that someone else put in the database never makes a backup unrestorable.
 */
export async function portalTables(migrations: string[]): Promise<PortalTable[]> {
  const database = new Sqlite(':memory:');
  const model = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
  try {
    await model.transaction().execute((trx) => applyMigrations(trx, migrations));
    const described = await model.introspection.getTables();
    return (await tableNames(model)).map((name) => {
      const columns = described.find((table) => table.name === name)?.columns ?? [];
      return {
        name,
        columns: columns.map((column) => column.name),
        byteColumns: columns
          .filter(({ dataType }) => dataType.toLowerCase() === 'blob')
          .map((column) => column.name),
      };
    });
  } finally {
    database.close();
  }
}
