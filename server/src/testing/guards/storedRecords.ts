import { sql } from 'kysely';
import type { TestPortal } from '../testPortal';

type Row = Record<string, unknown>;

/** Columns that tie a row to a country through another table. */
const PARENTS = {
  submission_id: 'submissions',
  upload_id: 'uploads',
  user_id: 'users',
  source_id: 'sources',
  registry_id: 'products',
};

function belongsTo(country: string, columns: string[]) {
  if (columns.includes('country')) return sql`country = ${country}`;
  const [column, parent] = Object.entries(PARENTS).find(([key]) => columns.includes(key)) ?? [];
  if (!column || !parent) return undefined;
  return sql`${sql.ref(column)} in (select id from ${sql.table(parent)} where country = ${country})`;
}

/** A country's rows, by table. It finds the tables itself, so a new one is covered. */
export async function readStored({ database }: TestPortal, country: string) {
  const stored: Record<string, Row[]> = {};
  for (const { name, columns } of await database.read.introspection.getTables()) {
    const condition = belongsTo(
      country,
      columns.map((column) => column.name),
    );
    // A held file is no record yet: it is logged when it is stored.
    if (!condition || name === 'held_files') continue;
    const query = sql<Row>`select * from ${sql.table(name)} where ${condition} order by 1`;
    stored[name] = (await query.execute(database.read)).rows;
  }
  return stored;
}
