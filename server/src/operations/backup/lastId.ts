// The last id that a table gave out. It can lie above every row, and must not be given again:
// links and the activity log still name deleted records.
import { sql } from 'kysely';
import { isPostgres } from '../../platform';
import type { Queries, Transaction } from '../../platform';
import type { PortalTable } from './portalTables';

export async function readLastId(db: Queries, table: PortalTable): Promise<number | null> {
  if (!table.columns.includes('id')) return null;
  const query = isPostgres(db)
    ? sql<{ id: number | null }>`
        select pg_sequence_last_value(pg_get_serial_sequence(${table.name}, 'id')::regclass) as id`
    : sql<{ id: number }>`select seq as id from sqlite_sequence where name = ${table.name}`;
  return (await query.execute(db)).rows[0]?.id || null;
}

/** Run once the rows are in. */
export async function continueIds(trx: Transaction, table: string, lastId: number): Promise<void> {
  const highest = sql`(select coalesce(max(id), 0) from ${sql.table(table)})`;
  if (isPostgres(trx)) {
    const sequence = sql`pg_get_serial_sequence(${table}, 'id')`;
    await sql`select setval(${sequence}, greatest(${lastId}, ${highest}))`.execute(trx);
    return;
  }
  await sql`delete from sqlite_sequence where name = ${table}`.execute(trx);
  await sql`insert into sqlite_sequence (name, seq)
    values (${table}, max(cast(${lastId} as integer), ${highest}))`.execute(trx);
}
