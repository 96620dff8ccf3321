import { CompiledQuery } from 'kysely';
import type { Insertable } from 'kysely';
import type { Transaction } from './database';
import { isPostgres } from './dialect';
import type { Schema } from './schema';

/** PostgreSQL gains from few round trips, SQLite from a short program. */
const VALUES_PER_STATEMENT = { postgres: 8000, sqlite: 700 };

function insertText(table: string, columns: string[], rows: number, isNumbered: boolean): string {
  let position = 0;
  const mark = (): string => (isNumbered ? `$${++position}` : '?');
  const tuples = Array.from({ length: rows }, () => `(${columns.map(mark).join(',')})`);
  return `insert into "${table}" ("${columns.join('","')}") values ${tuples.join(',')}`;
}

/**
 * Inserts any number of items, whose rows must all have the same fields, and a null only where that is the column's default. It writes its own SQL:
 * the query builder takes several times longer over a large import than the database does.
 */
export async function insertMany<Table extends keyof Schema, Item>(
  trx: Transaction,
  table: Table,
  items: readonly Item[],
  toRow: (item: Item, index: number) => Insertable<Schema[Table]>,
): Promise<void> {
  const mostValues = VALUES_PER_STATEMENT[isPostgres(trx) ? 'postgres' : 'sqlite'];
  const statements = new Map<string, string>();
  let batch: Record<string, unknown>[] = [];
  let columns: string[] = [];
  for (const [index, item] of items.entries()) {
    const row = toRow(item, index) as Record<string, unknown>;
    if (index === 0) columns = Object.keys(row);
    if (batch.push(row) * columns.length < mostValues && index < items.length - 1) continue;

    // Binding a value is much of the cost, and a third of a row's columns are usually null.
    const used = columns.filter(
      (column, at) => at === 0 || batch.some((one) => one[column] !== null),
    );
    const values: unknown[] = [];
    for (const one of batch) for (const column of used) values.push(one[column]);
    const shape = `${batch.length} ${used.join()}`;
    const text = statements.get(shape) ?? insertText(table, used, batch.length, isPostgres(trx));
    statements.set(shape, text);
    await trx.executeQuery(CompiledQuery.raw(text, values));
    batch = [];
  }
}

/** Splits ids for `in (…)`, since a statement takes a limited number of values. */
export function inBatches<Item>(items: readonly Item[], size = 1000): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, batch) =>
    items.slice(batch * size, (batch + 1) * size),
  );
}
