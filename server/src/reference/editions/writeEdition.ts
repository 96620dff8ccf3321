import type { TableName } from '@amc-portal/amc-core';
import type { Insertable } from 'kysely';
import { inBatches, insertMany, now } from '../../platform';
import type { Schema, Transaction } from '../../platform';
import type { Difference } from '../tables/difference';

/** Makes the next edition. The caller holds `lockReference`. Earlier editions stay as they were. */
export async function writeEdition(
  trx: Transaction,
  edition: Omit<Insertable<Schema['editions']>, 'created_at'>,
  differences: Difference[],
): Promise<void> {
  const { id } = await trx
    .insertInto('editions')
    .values({ ...edition, created_at: now() })
    .returning('id')
    .executeTakeFirstOrThrow();

  const ended = differences.flatMap(({ changed, removed }) => [
    ...changed.map(({ before }) => before.id),
    ...removed.map((record) => record.id),
  ]);
  for (const recordIds of inBatches(ended)) {
    await trx
      .updateTable('reference_lines')
      .set({ until_edition: id })
      .where('until_edition', 'is', null)
      .where('record_id', 'in', recordIds)
      .execute();
  }

  const { last } = await trx
    .selectFrom('reference_lines')
    .select(({ fn }) => fn.max<number | null>('record_id').as('last'))
    .executeTakeFirstOrThrow();
  let lastRecordId = last ?? 0;
  const begun = differences.flatMap(({ table, added, changed }) => [
    ...changed.map(({ before, after }) => ({ recordId: before.id, table, line: after })),
    ...added.map((line) => ({ recordId: ++lastRecordId, table, line })),
  ]);
  await insertMany(trx, 'reference_lines', begun, ({ recordId, table, line }) => ({
    record_id: recordId,
    table_name: table as TableName,
    line_json: JSON.stringify(line),
    from_edition: id,
  }));
}
