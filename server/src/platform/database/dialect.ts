import { searchPattern } from '@amc-portal/shared-sdk/contract';
import { PostgresAdapter, sql } from 'kysely';
import type { Expression, SqlBool } from 'kysely';
import { reportBlocked } from '../progress/reportProgress';
import type { Queries, Transaction } from './database';

// Both databases hold booleans as 0 or 1, times as ISO 8601 text and JSON as text, so that one
// query and one backup format serve both. What still differs is in this folder.

export type Bit = 0 | 1;

export function toBit(value: boolean): Bit {
  return value ? 1 : 0;
}

export function timeIn(offsetMs: number): string {
  return new Date(Date.now() + offsetMs).toISOString();
}

export function now(): string {
  return timeIn(0);
}

export function isPostgres(db: Queries): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** Held until the transaction ends. SQLite needs none: it admits one writer at a time. */
export async function lock(
  trx: Transaction,
  name: string,
  mode: 'exclusive' | 'shared' = 'exclusive',
): Promise<void> {
  if (!isPostgres(trx)) return;
  const take = mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock';
  reportBlocked(true);
  await sql`select ${sql.raw(take)}(hashtext(${name}))`.execute(trx);
  reportBlocked(false);
}

/** Blind to case and accents, in any locale. Both functions are PostgreSQL's: `sqlite.ts` adds them. */
export function contains(column: string, text: string): Expression<SqlBool> {
  const decomposed = sql`"normalize"(cast(${sql.ref(column)} as text), 'NFKD')`;
  return sql<SqlBool>`regexp_match(${decomposed}, ${searchPattern(text)}) is not null`;
}
