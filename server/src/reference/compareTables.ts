import { isDeepStrictEqual } from 'node:util';
import { keyOfLine, TABLE_NAMES } from '@amc-portal/amc-core';
import type { LineOf, ReferenceTables, TableName } from '@amc-portal/amc-core';
import type { StoredLine } from './editions';

type Line = LineOf<TableName>;

export interface TableDifference {
  table: TableName;
  added: Line[];
  changed: { before: StoredLine; after: Line }[];
  removed: StoredLine[];
  unchanged: number;
}

function compareTable(table: TableName, stored: StoredLine[], lines: Line[]): TableDifference {
  const unmatched = new Map(stored.map((before) => [keyOfLine(table, before.line), before]));
  const difference: TableDifference = { table, added: [], changed: [], removed: [], unchanged: 0 };
  for (const after of lines) {
    const key = keyOfLine(table, after);
    const before = unmatched.get(key);
    unmatched.delete(key);
    if (!before) difference.added.push(after);
    else if (isDeepStrictEqual(before.line, after)) difference.unchanged += 1;
    else difference.changed.push({ before, after });
  }
  return { ...difference, removed: [...unmatched.values()] };
}

/** What it takes to replace each of the given tables whole. */
export function compareTables(
  stored: StoredLine[],
  tables: Partial<ReferenceTables>,
): TableDifference[] {
  return TABLE_NAMES.flatMap((name) => {
    const lines = tables[name];
    const before = stored.filter(({ table }) => table === name);
    return lines ? [compareTable(name, before, lines)] : [];
  });
}
