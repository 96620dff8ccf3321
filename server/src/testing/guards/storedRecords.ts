import { sql } from 'kysely';
import { readDataVersion } from '../../platform/caches/dataVersion';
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

/** One query for each table that can belong to a country. It finds the tables itself, so a new one is covered. */
async function compileQueries({ database }: TestPortal, country: string) {
  // A held file is no record yet: it is logged when it is stored.
  const tables = (await database.read.introspection.getTables()).filter(
    ({ name }) => name !== 'held_files',
  );
  return tables.flatMap(({ name, columns }) => {
    const condition = belongsTo(
      country,
      columns.map((column) => column.name),
    );
    const query =
      condition && sql<Row>`select * from ${sql.table(name)} where ${condition} order by 1`;
    return query ? { name, query: query.compile(database.read) } : [];
  });
}

const compiled = new Map<string, ReturnType<typeof compileQueries>>();

const lastRead = new Map<string, { version: string; stored: Record<string, Row[]> }>();

/** A country's rows, by table. They are read again only after a commit. */
export async function readStored(portal: TestPortal, country: string) {
  const version = await readDataVersion(portal.database.read);
  const last = lastRead.get(country);
  if (last?.version === version) return last.stored;
  const queries = compiled.get(country) ?? compileQueries(portal, country);
  compiled.set(country, queries);
  const stored: Record<string, Row[]> = {};
  for (const { name, query } of await queries)
    stored[name] = (await portal.database.read.executeQuery(query)).rows;
  lastRead.set(country, { version, stored });
  return stored;
}
