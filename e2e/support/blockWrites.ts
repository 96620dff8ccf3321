import { query } from '@amc-portal/tooling/Postgres';
import { expect } from '@playwright/test';
import pg from 'pg';

export interface Block {
  /** Waits for a held transaction that has written to that table, and gives its process's index. */
  waitForWriterOf(table: string): Promise<number>;
  release(): Promise<void>;
}

/** Holds up every write to a table, so that a crash can be aimed at the middle of a transaction. */
export async function blockWrites(databaseUrl: string, table: string): Promise<Block> {
  const client = new pg.Client(databaseUrl);
  // The test may crash the database meanwhile.
  client.on('error', () => undefined);
  await client.connect();
  await client.query(`begin; lock table ${table} in exclusive mode`);

  return {
    async waitForWriterOf(written) {
      const statement = `select application_name from pg_stat_activity
        join pg_locks as held using (pid) join pg_locks as wanted using (pid)
        where held.relation = '${written}'::regclass and held.mode = 'RowExclusiveLock'
          and wanted.relation = '${table}'::regclass and not wanted.granted`;
      let writers: { application_name: string }[] = [];
      await expect
        .poll(async () => (writers = await query(databaseUrl, statement)), { intervals: [50] })
        .not.toEqual([]);
      return Number(writers[0]?.application_name);
    },
    release: () => client.end(),
  };
}
