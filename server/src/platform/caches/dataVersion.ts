import { sql } from 'kysely';
import type { Queries } from '../database/database';
import { isPostgres } from '../database/dialect';

const VERSIONS = {
  postgres: sql<{
    data_version: string;
  }>`select cast(pg_current_snapshot() as text) as data_version`,
  sqlite: sql<{ data_version: number }>`pragma data_version`,
};

/**
 * Differs after every commit by any thread or server. What `database.read` gives after this call
 * holds for as long as it stays the same. Not for a transaction, which sees its own changes.
 */
export async function readDataVersion(db: Queries): Promise<string> {
  const { rows } = await VERSIONS[isPostgres(db) ? 'postgres' : 'sqlite'].execute(db);
  return JSON.stringify(rows);
}
