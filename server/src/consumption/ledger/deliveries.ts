import { LEVELS } from '@amc-portal/amc-core';
import type { Delivery, Level, Months, SkippedSale } from '@amc-portal/amc-core';
import { sql } from 'kysely';
import type { Selectable } from 'kysely';
import type { Queries, Schema, Transaction } from '../../platform';
import { levelsIn } from './rowColumns';
import type { Submission } from './submissions';

export const MONTHS_COLUMN = {
  T: 'total_months',
  C: 'community_months',
  H: 'hospital_months',
} as const;

export type DeliveryRecord = Selectable<Schema['deliveries']> & { source: string };

/** One level of a record. */
export interface StoredDelivery extends Delivery {
  id: number;
}

export interface StoredSkipped extends SkippedSale {
  id: number;
  deliveryId: number;
}

/** Months that a delivery's level loses or gets back. */
export interface MonthsAt {
  delivery_id: number;
  level: Level;
  months: Months;
}

export function readDeliveryRecords(db: Queries, submissionId: number): Promise<DeliveryRecord[]> {
  return db
    .selectFrom('deliveries')
    .innerJoin('sources', 'sources.id', 'deliveries.source_id')
    .selectAll('deliveries')
    .select('sources.name as source')
    .where('submission_id', '=', submissionId)
    .orderBy('deliveries.id')
    .execute();
}

export async function readDeliveries(
  db: Queries,
  { id, year }: Pick<Submission, 'id' | 'year'>,
): Promise<StoredDelivery[]> {
  return (await readDeliveryRecords(db, id)).flatMap((record) =>
    levelsIn(record.levels).map((level) => ({
      id: record.id,
      source: record.source,
      year,
      sector: record.sector,
      level,
      provinceId: record.province_id,
      months: record[MONTHS_COLUMN[level]],
      isNil: record.is_nil === 1,
    })),
  );
}

export async function changeMonths(
  trx: Transaction,
  changes: readonly MonthsAt[],
  action: 'take' | 'give',
): Promise<void> {
  for (const { delivery_id, level, months } of changes) {
    const held = sql.ref(MONTHS_COLUMN[level]);
    const value =
      action === 'give'
        ? sql<number>`${held} | ${months}`
        : sql<number>`${held} & ${0xfff & ~months}`;
    await trx
      .updateTable('deliveries')
      .set(MONTHS_COLUMN[level], value)
      .where('id', '=', delivery_id)
      .execute();
  }
}

export function atEveryLevel(delivery_id: number, months: Months): MonthsAt[] {
  return LEVELS.map((level) => ({ delivery_id, level, months }));
}

/** Those that no later file has replaced. */
export async function readSkipped(
  db: Queries,
  { id, year }: Pick<Submission, 'id' | 'year'>,
  only?: 'unrecognised',
): Promise<StoredSkipped[]> {
  const stored = await db
    .selectFrom('skipped_sales')
    .innerJoin('deliveries', 'deliveries.id', 'skipped_sales.delivery_id')
    .innerJoin('sources', 'sources.id', 'deliveries.source_id')
    .select([
      'skipped_sales.id',
      'delivery_id as deliveryId',
      'sources.name as source',
      'sector',
      'level',
    ])
    .select([
      'province_id as provinceId',
      'months',
      'label',
      'line_count as lines',
      'quantity',
      'is_out_of_scope',
    ])
    .where('submission_id', '=', id)
    .where('replaced_by', 'is', null)
    .$if(only !== undefined, (query) => query.where('is_out_of_scope', '=', 0))
    .execute();
  return stored.map(({ is_out_of_scope, ...sale }) => ({
    ...sale,
    year,
    isOutOfScope: is_out_of_scope === 1,
  }));
}
