import { sql } from 'kysely';
import type { Queries } from './database';
import { isPostgres } from './dialect';

interface Description {
  version: string;
  size_bytes: number;
}

export async function describeDatabase(
  db: Queries,
): Promise<Description & { engine: 'SQLite' | 'PostgreSQL' }> {
  const query = isPostgres(db)
    ? sql<Description>`select split_part(current_setting('server_version'), ' ', 1) as version,
        pg_database_size(current_database()) as size_bytes`
    : sql<Description>`select sqlite_version() as version, page_count * page_size as size_bytes
        from pragma_page_count(), pragma_page_size()`;
  const [row] = (await query.execute(db)).rows;
  return { engine: isPostgres(db) ? 'PostgreSQL' : 'SQLite', ...(row as Description) };
}
