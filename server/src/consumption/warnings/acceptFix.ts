import { blocksTouchedBy } from '@amc-portal/amc-core';
import type { Fix } from '@amc-portal/amc-core';
import type { Headline } from '@amc-portal/shared-sdk/contract';
import { ApiError, change, holdsAll, inBatches, now } from '../../platform';
import type { Actor, Database, Transaction } from '../../platform';
import { applyPopulationChanges } from '../../reference';
import { headlineOf } from '../ledger/headline';
import { OpenYear } from '../ledger/OpenYear';
import type { StoredRows } from '../ledger/packed/readPackedRows';
import { readAllRows } from '../ledger/rows';
import type { RowScope, StoredRow } from '../ledger/rows';
import { readSummary } from '../ledger/summary';
import { changesOf, correctionsOf, statesOf, storeCorrections } from './fixChanges';
import type { Changed } from './fixChanges';
import { logFix } from './logWarning';
import { holdWarning, permissionsFor } from './storedWarnings';
import type { WarningRequest } from './storedWarnings';

/** A form that still holds an entry's earlier values must not save over the fix. */
async function touchEntries(trx: Transaction, actor: Actor, rows: StoredRow[]): Promise<void> {
  for (const ids of inBatches(
    rows.filter(({ uploadId }) => uploadId === null).map(({ id }) => id),
  )) {
    await trx
      .updateTable('entries')
      .set((column) => ({
        user_id: actor.id,
        updated_at: now(),
        version: column('version', '+', 1),
      }))
      .where('row_id', 'in', ids)
      .execute();
  }
}

/** At least the rows that the fix changes. */
function scopeOf(fix: Fix, stored: StoredRows): RowScope {
  const deliveryIds = [...new Set(blocksTouchedBy(stored, fix).map((one) => one.deliveryId))];
  if (fix.kind === 'scale_population' || !fix.product) return { deliveryIds };
  const { productId } = fix.product;
  const versionIds = stored.articles.flatMap(({ version }) =>
    version?.productId === productId ? version.versionId : [],
  );
  return { deliveryIds, versionIds: [...new Set(versionIds)] };
}

export function acceptFix(database: Database, request: WarningRequest): Promise<Changed<Headline>> {
  const { actor, country } = request;
  return change(database, actor, async (work) => {
    const { trx } = work;
    const { submission, facts, suspicion } = await holdWarning(trx, request);
    const { fix } = suspicion;
    if (!fix) throw new ApiError(409, 'warning_without_fix');
    if (!holdsAll(actor, permissionsFor(fix, facts))) throw new ApiError(403, 'not_permitted');
    const rows = await readAllRows(trx, submission, scopeOf(fix, facts.stored));
    const changes = changesOf(fix, { rows, basis: facts.basis });

    const before = headlineOf(await readSummary(trx, submission));
    if (fix.kind === 'change_product') {
      await storeCorrections(trx, country, correctionsOf(fix, changes));
    } else {
      const year = await OpenYear.open(trx, country, submission.year);
      await year.changeRows(changes.rows);
      await applyPopulationChanges(trx, country, changes.populations);
      await year.close();
    }
    await touchEntries(
      trx,
      actor,
      changes.rows.map((one) => one.before),
    );

    logFix(work, country, suspicion, statesOf(fix, changes));
    return { before, after: headlineOf(await readSummary(trx, submission)) };
  });
}
