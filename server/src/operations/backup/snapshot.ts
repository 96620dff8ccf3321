import { sql } from 'kysely';
import type { Kysely } from 'kysely';
import { inSnapshot, isPostgres } from '../../platform';
import type { Queries, Transaction } from '../../platform';
import type { PortalTable } from './portalTables';
import type { Row } from './records';

const ROWS_PER_FETCH = 1000;
const PIECE_BYTES = 4 * 1024 * 1024;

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

/** In pieces: PostgreSQL sends bytes as text of twice their size, which its driver copies often. */
async function readBytes(
  snapshot: Transaction,
  { table, column, ctid }: { table: string; column: string; ctid: string },
  length: number,
): Promise<Buffer> {
  const bytes = Buffer.alloc(length);
  for (let start = 0; start < length; start += PIECE_BYTES) {
    const { rows } = await sql<{ piece: Buffer }>`
      select substr(${sql.ref(column)}, ${start + 1}, ${PIECE_BYTES}) as piece
      from ${sql.table(table)} where ctid = ${ctid}`.execute(snapshot);
    if (!rows[0]) throw new Error(`a row of ${table} could not be read again`);
    rows[0].piece.copy(bytes, start);
  }
  return bytes;
}

async function* readPostgresRows(snapshot: Transaction, table: PortalTable): AsyncGenerator<Row> {
  const { name, columns, byteColumns } = table;
  const selected = columns.map((column) => {
    const ref = sql.ref(column);
    return byteColumns.includes(column) ? sql`octet_length(${ref}) as ${ref}` : ref;
  });
  await sql`declare backup_rows no scroll cursor for
    select ctid, ${sql.join(selected)} from ${sql.table(name)}`.execute(snapshot);
  const next = sql<Row>`fetch ${sql.lit(ROWS_PER_FETCH)} from backup_rows`;
  for (;;) {
    const { rows } = await next.execute(snapshot);
    if (rows.length === 0) break;
    // Taken out of the batch, which would otherwise come to hold all its files.
    for (let row = rows.shift(); row; row = rows.shift()) {
      for (const column of byteColumns) {
        const length = row[column];
        if (typeof length !== 'number') continue;
        const place = { table: name, column, ctid: String(row.ctid) };
        row[column] = await readBytes(snapshot, place, length);
      }
      yield row;
    }
  }
  await sql`close backup_rows`.execute(snapshot);
}

/** A few rows at a time, and one file at a time. */
export function readRows(snapshot: Transaction, table: PortalTable): AsyncIterable<Row> {
  if (isPostgres(snapshot)) return readPostgresRows(snapshot, table);
  const untyped = snapshot as unknown as Kysely<Record<string, Row>>;
  return untyped.selectFrom(table.name).select(table.columns).stream();
}
