import { createReference, TABLE_NAMES } from '@amc-portal/amc-core';
import type { Reference, ReferenceTables, TableName } from '@amc-portal/amc-core';
import type { LineFields, TableRecord } from '@amc-portal/shared-sdk/contract';
import type { Selectable } from 'kysely';
import type { Queries, Schema } from '../../platform';

export type EditionRecord = Selectable<Schema['editions']>;

export function readEditionInForce(db: Queries): Promise<EditionRecord> {
  return db
    .selectFrom('editions')
    .selectAll()
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
}

/** A record's version is the edition that last changed it. */
export function toRecord(stored: Selectable<Schema['reference_lines']>): TableRecord {
  return {
    ...(JSON.parse(stored.line_json) as LineFields),
    id: stored.record_id,
    version: stored.from_edition,
  };
}

export async function readEditionRecords(
  db: Queries,
  editionId: number,
  names: readonly TableName[] = TABLE_NAMES,
): Promise<Record<TableName, TableRecord[]>> {
  const stored = await db
    .selectFrom('reference_lines')
    .selectAll()
    .where('table_name', 'in', names)
    .where('from_edition', '<=', editionId)
    .where((is) => is.or([is('until_edition', 'is', null), is('until_edition', '>', editionId)]))
    .orderBy('record_id')
    .execute();
  const recordsOf = (name: TableName): TableRecord[] =>
    stored.filter(({ table_name }) => table_name === name).map(toRecord);
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, recordsOf(name)])) as Record<
    TableName,
    TableRecord[]
  >;
}

/** Every stored line has passed the reader, which gives it the fields of its table. */
export function toReference(tables: Record<string, LineFields[]>): Reference {
  return createReference(tables as unknown as ReferenceTables);
}

export function asLines(
  tables: Partial<ReferenceTables>,
): Partial<Record<TableName, LineFields[]>> {
  return tables as unknown as Partial<Record<TableName, LineFields[]>>;
}
