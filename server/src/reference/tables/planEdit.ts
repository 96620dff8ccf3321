import type { Finding, Sheet } from '@amc-portal/amc-core';
import type { AnyTable, LineFields } from '@amc-portal/shared-sdk/contract';
import { ApiError, assertVersion, found, refuseOnError } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { compareLines, isSameLine, keyOf, nameOf, noDifference } from './difference';
import type { Difference } from './difference';
import { findRecords } from './readTable';
import { readTyped, refuseOtherFields } from './readTyped';
import type { Edit, TableStore } from './tableStore';

export interface EditRequest {
  table: AnyTable;
  actor: Actor;
  edit: Edit;
  isDryRun: boolean;
}

export interface EditPlan {
  difference: Difference;
  findings: Finding[];
  /** The line that a create or an update leaves. */
  line?: LineFields;
}

/** `sheets` are those of the upload, if the edit is one. */
export async function planEdit(
  db: Queries,
  store: TableStore,
  { table, actor, edit }: EditRequest,
  sheets: Sheet[],
): Promise<EditPlan> {
  const stored = await store.readRecords(db, actor);
  const byId = new Map(stored.map((record) => [record.id, record]));
  const difference = noDifference(table);

  if (edit.action === 'upload') {
    const { lines, absentFields, findings } = await store.readLines(
      db,
      actor,
      sheets,
      edit.decimalMark,
    );
    refuseOnError(findings);
    return {
      difference: { ...compareLines(table, store, stored, lines, absentFields), removed: [] },
      findings,
    };
  }
  if (edit.action === 'delete' || edit.action === 'deleteAll') {
    difference.removed =
      edit.action === 'delete'
        ? [...new Set(edit.ids)].map((id) => found(byId.get(id)))
        : await findRecords(db, actor, store, edit.filters);
    return { difference, findings: [] };
  }

  const before = edit.action === 'update' ? found(byId.get(edit.id)) : undefined;
  if (before && edit.action === 'update') assertVersion(before, edit.version);
  refuseOtherFields(store, edit.fields, before);
  // A derived field follows a changed code, unless it is sent too.
  const isRekeyed =
    before && keyOf(store, { ...before, ...edit.fields } as LineFields) !== keyOf(store, before);
  const derived = store.columns.filter((column) => isRekeyed && column.derived);
  const cleared = Object.fromEntries(derived.map(({ name }) => [name.toLowerCase(), null]));
  const line = await readTyped(db, actor, store, { ...before, ...cleared, ...edit.fields });
  if (stored.some((other) => other !== before && keyOf(store, other) === keyOf(store, line))) {
    throw new ApiError(
      409,
      'record_exists',
      { key: nameOf(store, line) },
      { field: store.keyFields[0] },
    );
  }
  if (!before) difference.added.push(line);
  else if (isSameLine(store, before, line)) difference.unchanged = 1;
  else difference.changed.push({ before, after: line });
  return { difference, findings: [], line };
}
