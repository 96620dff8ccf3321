import { REFERENCE_COLUMNS, TABLE_KEYS, TABLE_NAMES } from '@amc-portal/amc-core';
import type { ReferenceTables, TableName } from '@amc-portal/amc-core';
import type { TableRecord, YearEffect } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import type { DependentYears } from '../countries/dependentYears';
import { compareLines, linesAfter } from '../tables/difference';
import type { Difference, TableShape } from '../tables/difference';
import { asLines, readEditionInForce, readEditionRecords, toReference } from './editions';

export function shapeOf(table: TableName): TableShape {
  return { columns: REFERENCE_COLUMNS[table], keyFields: TABLE_KEYS[table] };
}

/** What it takes to replace each of the given tables whole. */
export function compareTables(
  stored: Partial<Record<TableName, TableRecord[]>>,
  tables: Partial<ReferenceTables>,
): Difference[] {
  return TABLE_NAMES.flatMap((name) => {
    const lines = asLines(tables)[name];
    return lines ? [compareLines(name, shapeOf(name), stored[name] ?? [], lines)] : [];
  });
}

export async function effectsOfDifferences(
  db: Queries,
  years: DependentYears,
  differences: Difference[],
): Promise<YearEffect[]> {
  const stored = await readEditionRecords(db, (await readEditionInForce(db)).id);
  const changed = differences.map(
    (one) => [one.table, linesAfter(stored[one.table as TableName], one)] as const,
  );
  return years.effectsOfTables(db, toReference({ ...stored, ...Object.fromEntries(changed) }));
}
