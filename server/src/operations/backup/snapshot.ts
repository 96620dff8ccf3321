import { sql } from 'kysely';
import type { Kysely } from 'kysely';
import { inSnapshot, isPostgres } from '../../platform';
import type { Queries, Transaction } from '../../platform';
import type { PortalTable } from './portalTables';
import type { Row } from './records';

const ROWS_PER_FETCH = 1000;

/** PostgreSQL's time limits are meant for requests. A backup or a restore takes what it takes. */
export async function liftTimeLimits(trx: Transaction): Promise<void> {
  if (!isPostgres(trx)) return;
  await sql`set local statement_timeout = 0`.execute(trx);
  await sql`set local idle_in_transaction_session_timeout = 0`.execute(trx);
}

export function inBackupSnapshot<Result>(
  db: Queries,
  work: (snapshot: Transaction) => Promise<Result>,
): Promise<Result> {
  return inSnapshot(db, async (snapshot) => {
    await liftTimeLimits(snapshot);
    // A server may be set to print doubles rounded.
    if (isPostgres(snapshot)) await sql`set local extra_float_digits = 3`.execute(snapshot);
    return work(snapshot);
  });
}

/** A few rows at a time, and singly where each may hold a whole file. */
export async function* readRows(snapshot: Transaction, table: PortalTable): AsyncGenerator<Row> {
  const untyped = snapshot as unknown as Kysely<Record<string, Row>>;
  const query = untyped.selectFrom(table.name).select(table.columns);
  if (!isPostgres(snapshot)) return yield* query.stream();

  await sql`declare backup_rows no scroll cursor for ${query}`.execute(snapshot);
  const next = sql<Row>`fetch ${sql.lit(table.hasBytes ? 1 : ROWS_PER_FETCH)} from backup_rows`;
  for (;;) {
    const { rows } = await next.execute(snapshot);
    if (rows.length === 0) break;
    yield* rows;
  }
  await sql`close backup_rows`.execute(snapshot);
}
