import { createFinding, hasError } from '@amc-portal/amc-core';
import type { LineFields, TableRecord } from '@amc-portal/shared-sdk/contract';
import { ApiError, fieldRefusal, found } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { fieldsOf } from './difference';
import type { TableStore } from './tableStore';

const LONGEST_TEXT = 2000;
/** WHO's sheets work these out from their other columns. */
const CALCULATED_FIELDS = ['ars', 'ddd_std'];

/** A lost salt or province would make it another record. A record may be sent back as it was read. */
export function refuseOtherFields(
  store: TableStore,
  fields: Partial<LineFields>,
  before: TableRecord | undefined,
): void {
  const known = [...fieldsOf(store), ...CALCULATED_FIELDS];
  const field = Object.keys(fields).find(
    (name) => !known.includes(name) && (fields[name] ?? null) !== (before?.[name] ?? null),
  );
  if (field === undefined) return;
  throw new ApiError(422, 'table_field_unknown', { fields: fieldsOf(store).join(', ') }, { field });
}

/** A typed record passes the same checks as a line of a file. */
export async function readTyped(
  db: Queries,
  actor: Actor,
  store: TableStore,
  fields: Partial<LineFields>,
): Promise<LineFields> {
  const cells = fieldsOf(store).map((field) => fields[field] ?? null);
  const faults = store.columns.flatMap(({ name, required }, index) => {
    const text = String(cells[index] ?? '').trim();
    if (text.length > LONGEST_TEXT || text.includes('\0')) {
      return createFinding('value_invalid', { column: name }, { most: LONGEST_TEXT }, 'text');
    }
    return required && text === ''
      ? createFinding('value_missing', { column: name }, { column: name })
      : [];
  });

  const sheet = { name: null, rows: [store.columns.map(({ name }) => name), cells] };
  const { lines, findings } = await store.readLines(db, actor, [sheet], '.');
  // The reader passes over a nearly empty line, which says nothing about the other fields.
  const others = findings.filter(
    ({ column }) => faults.length === 0 || (column && faults.every((one) => one.column !== column)),
  );
  if (hasError([...faults, ...others])) throw fieldRefusal([...faults, ...others]);
  return found(lines[0]);
}
