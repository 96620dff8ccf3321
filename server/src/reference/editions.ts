import { createReference, TABLE_NAMES } from '@amc-portal/amc-core';
import type { LineOf, Reference, ReferenceTables, TableName } from '@amc-portal/amc-core';
import type { Selectable } from 'kysely';
import type { Queries } from '../database/database';
import type { Schema } from '../database/schema';

export type EditionRecord = Selectable<Schema['editions']>;

export interface StoredLine {
  recordId: number;
  table: TableName;
  line: LineOf<TableName>;
}

/** An edition with its tables, ready to calculate with. */
export interface LoadedEdition extends EditionRecord {
  reference: Reference;
}

export function readEditionInForce(db: Queries): Promise<EditionRecord> {
  return db
    .selectFrom('editions')
    .selectAll()
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
}

export async function readLines(db: Queries, editionId: number): Promise<StoredLine[]> {
  const stored = await db
    .selectFrom('reference_lines')
    .select(['record_id', 'table_name', 'line_json'])
    .where('from_edition', '<=', editionId)
    .where((is) => is.or([is('until_edition', 'is', null), is('until_edition', '>', editionId)]))
    .orderBy('record_id')
    .execute();
  return stored.map(({ record_id, table_name, line_json }) => ({
    recordId: record_id,
    table: table_name,
    line: JSON.parse(line_json) as LineOf<TableName>,
  }));
}

export async function readTables(db: Queries, editionId: number): Promise<ReferenceTables> {
  const stored = await readLines(db, editionId);
  const linesOf = (name: TableName): unknown[] =>
    stored.filter(({ table }) => table === name).map(({ line }) => line);
  const tables = Object.fromEntries(TABLE_NAMES.map((name) => [name, linesOf(name)]));
  return tables as unknown as ReferenceTables;
}

export async function loadEditionInForce(db: Queries): Promise<LoadedEdition> {
  const edition = await readEditionInForce(db);
  return { ...edition, reference: createReference(await readTables(db, edition.id)) };
}
