import { inBatches } from '../../../platform';
import type { Queries, Transaction } from '../../../platform';
import type { RowScope } from '../rows';
import { packDelivery } from './packDelivery';

/** Of one submission, or of all. */
export function readUnpacked(
  db: Queries,
  submissionId?: number,
): Promise<{ id: number; submission_id: number }[]> {
  return db
    .selectFrom('deliveries')
    .leftJoin('packed_deliveries', 'packed_deliveries.delivery_id', 'deliveries.id')
    .select(['id', 'submission_id'])
    .where('delivery_id', 'is', null)
    .$if(submissionId !== undefined, (all) => all.where('submission_id', '=', submissionId ?? 0))
    .execute();
}

export async function storePacks(trx: Transaction, submissionId: number): Promise<void> {
  for (const { id } of await readUnpacked(trx, submissionId)) {
    await trx
      .insertInto('packed_deliveries')
      .values(await packDelivery(trx, id))
      .execute();
  }
}

/** For a part of a year whose rows have changed. */
export async function dropPacks(
  trx: Transaction,
  submissionId: number,
  { deliveryIds, codes }: RowScope,
): Promise<void> {
  const packs = trx.deleteFrom('packed_deliveries');
  if (deliveryIds) {
    for (const batch of inBatches(deliveryIds))
      await packs.where('delivery_id', 'in', batch).execute();
    return;
  }
  if (codes?.length === 0) return;
  let changed = trx.selectFrom('deliveries').select('id').where('submission_id', '=', submissionId);
  if (codes) {
    changed = changed.where(({ exists, selectFrom }) =>
      exists(
        selectFrom('source_rows')
          .select('delivery_id')
          .whereRef('delivery_id', '=', 'deliveries.id')
          .where('current_atc5', 'in', codes),
      ),
    );
  }
  await packs.where('delivery_id', 'in', changed).execute();
}
