import { calculateRow } from '@amc-portal/amc-core';
import type { Reference, SourceRow } from '@amc-portal/amc-core';
import type { Headline } from '@amc-portal/shared-sdk/contract';
import { ApiError, change, now } from '../../platform';
import type { Actor, Database, Transaction } from '../../platform';
import { applyPopulationChanges, loadEditionInForce } from '../../reference';
import { fieldsOfRow } from '../entries/countEntry';
import { checkAgainstKept } from '../ledger/checkAgainstKept';
import { headlineOf } from '../ledger/headline';
import { recalculate } from '../ledger/recalculate';
import { toSourceColumns } from '../ledger/rowColumns';
import type { StoredRow } from '../ledger/rows';
import { readSummary } from '../ledger/summary';
import { changesOf, statesOf } from './fixChanges';
import type { Changed } from './fixChanges';
import { logFix } from './logWarning';
import { holdWarning, mayChange } from './storedWarnings';
import type { WarningRequest } from './storedWarnings';

/** Another ATC code can move a product into a class that other rows already cover. */
function refuseDoubleCount(
  all: StoredRow[],
  changed: Changed<StoredRow, SourceRow>[],
  reference: Reference,
): void {
  const moved = changed.filter(({ before, after }) => before.row.atc5 !== after.atc5);
  if (moved.length === 0) return;
  const movedIds = new Set(moved.map(({ before }) => before.id));
  const findings = checkAgainstKept(
    moved.map(({ after: row }) => ({ row, result: calculateRow(row, reference) })),
    all.filter(({ id }) => !movedIds.has(id)),
  );
  if (findings.some(({ code, severity }) => severity === 'error' && code !== 'already_stored')) {
    throw new ApiError(409, 'fix_counts_twice');
  }
}

/** An entry keeps a copy of its row's fields, from which its next edit starts. */
async function updateEntry(
  trx: Transaction,
  actor: Actor,
  { before, after }: Changed<StoredRow, SourceRow>,
): Promise<void> {
  if (after.kind !== 'product') return;
  const { id, version, fields_json } = await trx
    .selectFrom('entries')
    .selectAll()
    .where('row_id', '=', before.id)
    .executeTakeFirstOrThrow();
  await trx
    .updateTable('entries')
    .set({
      atc5: after.atc5,
      fields_json: JSON.stringify({
        ...(JSON.parse(fields_json) as object),
        ...fieldsOfRow(after),
      }),
      user_id: actor.id,
      updated_at: now(),
      version: version + 1,
    })
    .where('id', '=', id)
    .execute();
}

export function acceptFix(database: Database, request: WarningRequest): Promise<Changed<Headline>> {
  const { actor, country } = request;
  return change(database, actor, async (work) => {
    const { trx } = work;
    const { submission, facts, suspicion } = await holdWarning(trx, request);
    if (!suspicion.fix) throw new ApiError(409, 'warning_without_fix');
    const changes = changesOf(suspicion.fix, facts);
    if (!mayChange(actor, changes)) throw new ApiError(403, 'not_permitted');
    const edition = await loadEditionInForce(trx);
    refuseDoubleCount(facts.rows, changes.rows, edition.reference);

    const before = headlineOf(await readSummary(trx, submission.id));
    for (const one of changes.rows) {
      await trx
        .updateTable('source_rows')
        .set(toSourceColumns(one.after))
        .where('id', '=', one.before.id)
        .execute();
      if (one.before.uploadId === null) await updateEntry(trx, actor, one);
    }
    await applyPopulationChanges(trx, country, changes.populations);
    await recalculate(trx, submission, edition);
    logFix(work, country, suspicion, statesOf(suspicion.fix, changes));
    return { before, after: headlineOf(await readSummary(trx, submission.id)) };
  });
}
