import type { LineFields } from '@amc-portal/shared-sdk/contract';
import type { ActivityEntry } from '../../platform';
import { countChanges, fieldsOf, listChanges, nameOf } from './difference';
import type { Difference, TableShape } from './difference';
import type { Edit } from './tableStore';

const ACTIONS = {
  create: 'create',
  update: 'update',
  delete: 'delete',
  deleteAll: 'delete',
  upload: 'import',
} as const;
const LINES_LOGGED = 200;

/** One changed record is logged field by field; several, as their counts and first lines. */
export function logEntryOf(
  shape: TableShape,
  edit: Edit,
  difference: Difference,
): Omit<Extract<ActivityEntry, { kind: 'reference' }>, 'kind' | 'country'> {
  const plain = (line: LineFields | null): LineFields | null =>
    line && Object.fromEntries(fieldsOf(shape).map((field) => [field, line[field] ?? null]));
  const changes = listChanges([difference], LINES_LOGGED).map(({ before, after }) => ({
    before: plain(before),
    after: plain(after),
  }));
  const action = ACTIONS[edit.action];
  const [only] = changes;
  if (only && changes.length === 1 && edit.action !== 'upload') {
    return {
      action,
      subject: `${difference.table}: ${nameOf(shape, only.after ?? only.before ?? {})}`,
      ...only,
    };
  }
  return {
    action,
    subject: edit.action === 'upload' ? `${difference.table}: ${edit.file.name}` : difference.table,
    before: { lines: changes.map(({ before }) => before).filter(Boolean) },
    after: {
      ...countChanges([difference]),
      lines: changes.map(({ after }) => after).filter(Boolean),
    },
  };
}
