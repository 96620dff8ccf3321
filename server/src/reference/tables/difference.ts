import { LIMITS } from '@amc-portal/shared-sdk/contract';
import type {
  LineChange,
  LineFields,
  TableChange,
  TableRecord,
} from '@amc-portal/shared-sdk/contract';
import type { TableStore } from './tableStore';

export type TableShape = Pick<TableStore, 'columns' | 'keyFields'>;

export interface Difference {
  table: string;
  added: LineFields[];
  changed: { before: TableRecord; after: LineFields }[];
  removed: TableRecord[];
  unchanged: number;
}

export function noDifference(table: string): Difference {
  return { table, added: [], changed: [], removed: [], unchanged: 0 };
}

export function fieldsOf({ columns }: TableShape): string[] {
  return columns.map(({ name }) => name.toLowerCase());
}

export function keyOf({ keyFields }: TableShape, line: LineFields): string {
  return keyFields.map((field) => line[field] ?? '').join('|');
}

/** The key as a user would say it. */
export function nameOf({ keyFields }: TableShape, line: LineFields): string {
  return keyFields.flatMap((field) => line[field] ?? []).join(' ');
}

export function isSameLine(shape: TableShape, a: LineFields, b: LineFields): boolean {
  return fieldsOf(shape).every((field) => (a[field] ?? null) === (b[field] ?? null));
}

/** What it takes to make the stored table equal to the given lines. */
export function compareLines(
  table: string,
  shape: TableShape,
  stored: TableRecord[],
  lines: LineFields[],
  absentFields: string[] = [],
): Difference {
  const unmatched = new Map(stored.map((record) => [keyOf(shape, record), record]));
  const difference = noDifference(table);
  for (const line of lines) {
    const before = unmatched.get(keyOf(shape, line));
    unmatched.delete(keyOf(shape, line));
    if (!before) {
      difference.added.push(line);
      continue;
    }
    const after = { ...line };
    for (const field of absentFields) after[field] = before[field] ?? null;
    if (isSameLine(shape, before, after)) difference.unchanged += 1;
    else difference.changed.push({ before, after });
  }
  return { ...difference, removed: [...unmatched.values()] };
}

/** The table's lines once the change is made. */
export function linesAfter(
  stored: TableRecord[],
  { added, changed, removed }: Difference,
): LineFields[] {
  const gone = new Set([...removed, ...changed.map(({ before }) => before)].map(({ id }) => id));
  return [
    ...stored.filter(({ id }) => !gone.has(id)),
    ...changed.map(({ after }) => after),
    ...added,
  ];
}

export function countChanges(differences: Difference[]): TableChange {
  const sum = (size: (difference: Difference) => number): number =>
    differences.reduce((total, difference) => total + size(difference), 0);
  return {
    added: sum(({ added }) => added.length),
    changed: sum(({ changed }) => changed.length),
    removed: sum(({ removed }) => removed.length),
    unchanged: sum(({ unchanged }) => unchanged),
  };
}

export function isEmpty(differences: Difference[]): boolean {
  const { added, changed, removed } = countChanges(differences);
  return added + changed + removed === 0;
}

export function listChanges(
  differences: Difference[],
  most: number = LIMITS.findingsInReply,
): LineChange[] {
  return [
    ...differences.flatMap(({ table, changed }) => changed.map((pair) => ({ table, ...pair }))),
    ...differences.flatMap(({ table, removed }) =>
      removed.map((before) => ({ table, before, after: null })),
    ),
    ...differences.flatMap(({ table, added }) =>
      added.map((after) => ({ table, before: null, after })),
    ),
  ].slice(0, most);
}
