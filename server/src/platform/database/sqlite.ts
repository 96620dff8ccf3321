import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { CompiledQuery, Kysely, SqliteDialect, SqliteDriver } from 'kysely';
import type { DatabaseConnection, Driver, SqliteDatabase, SqliteStatement } from 'kysely';
import type { Database } from './database';
import type { Schema } from './schema';

const WRITE_WAIT_MS = 10 * 60_000;
const RETRY_MS = 10;
const CACHED_STATEMENTS = 200;

function isBusy(error: unknown): boolean {
  return String((error as { code?: unknown }).code).startsWith('SQLITE_BUSY');
}

/** Waits its turn with timers: SQLite's own wait would stop the thread while an import writes. */
class PatientDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    const deadline = Date.now() + WRITE_WAIT_MS;
    for (;;) {
      try {
        await connection.executeQuery(CompiledQuery.raw('begin immediate'));
        return;
      } catch (error) {
        if (!isBusy(error) || Date.now() > deadline) throw error;
        await sleep(RETRY_MS);
      }
    }
  }
}

class WriterDialect extends SqliteDialect {
  constructor(private readonly database: SqliteDatabase) {
    super({ database });
  }

  override createDriver(): Driver {
    return new PatientDriver({ database: this.database });
  }
}

/** As much of two of PostgreSQL's functions as `contains` needs. */
function addSearchFunctions(connection: Sqlite.Database): void {
  const options = { deterministic: true };
  connection.function('normalize', options, (text: unknown, form: unknown) =>
    typeof text === 'string' ? text.normalize(String(form)) : null,
  );
  let last = { source: '', pattern: /(?:)/ };
  connection.function('regexp_match', options, (text: unknown, source: unknown) => {
    if (last.source !== source) last = { source: String(source), pattern: RegExp(String(source)) };
    return typeof text === 'string' && last.pattern.test(text) ? 1 : null;
  });
}

function connect(file: string, pragmas: string[]): Sqlite.Database {
  const connection = new Sqlite(file);
  for (const pragma of pragmas) connection.pragma(pragma);
  // The built-in lower() knows ASCII only.
  connection.function('lower', { deterministic: true }, (text: unknown) =>
    typeof text === 'string' ? text.toLowerCase() : text,
  );
  addSearchFunctions(connection);
  return connection;
}

/** Builds the rows from arrays, which takes half as long as the driver's own objects. */
function withQuickRows(statement: Sqlite.Statement): SqliteStatement {
  return {
    reader: statement.reader,
    run: (values) => statement.run(values),
    iterate: (values) => statement.raw(false).iterate(values),
    all(values) {
      const rows = statement.raw(true).all(values) as unknown[][];
      if (rows.length === 0) return rows;
      const names = statement.columns().map(({ name }) => name);
      const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, null]));
      return rows.map((cells) => {
        const row = { ...blank };
        names.forEach((name, at) => (row[name] = cells[at]));
        return row;
      });
    },
  };
}

function withStatementCache(connection: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => connection.close(),
    // By this, Kysely learns that SQLite has rolled back by itself, as it does on a full disk.
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare(text) {
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? withQuickRows(connection.prepare(text));
      statements.set(text, statement);
      return statement;
    },
  };
}

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'portal.sqlite');
}

export function openSqlite(dataDir: string): Database {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = sqliteFile(dataDir);
  const writing = connect(file, [
    'journal_mode = WAL',
    'synchronous = FULL',
    'foreign_keys = ON',
    'journal_size_limit = 67108864',
    'busy_timeout = 0',
  ]);
  const reading = connect(file, ['query_only = ON']);
  const writer = new Kysely<Schema>({ dialect: new WriterDialect(withStatementCache(writing)) });
  const read = new Kysely<Schema>({
    dialect: new SqliteDialect({ database: withStatementCache(reading) }),
  });
  return {
    read,
    write: (work) => writer.transaction().execute(work),
    // Kysely closes only a connection that it has used.
    async close() {
      await Promise.all([read.destroy(), writer.destroy()]);
      reading.close();
      writing.close();
    },
  };
}
