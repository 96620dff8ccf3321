import { sql } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import { inBatches } from '../../platform';
import type { Queries, Schema, Transaction } from '../../platform';

/** A substance with fewer period lines is summed at each reading, which costs less than storing it. */
const FEWEST_LINES = 24;

const KEY = ['level', 'kind', 'atc5', 'route', 'am_class', 'aware', 'left_out'] as const;
const SUMS = ['ddd', 'packages', 'quantity', 'record_count', 'row_count', 'example_count'] as const;
const COLUMNS = ['submission_id', 'delivery_id', 'months', ...KEY, ...SUMS] as const;

export function storedCodes(
  db: Queries,
  submissionId: number,
): SelectQueryBuilder<Schema, 'source_lines', { atc5: string }> {
  return db.selectFrom('source_lines').select('atc5').where('submission_id', '=', submissionId);
}

/** The year's substances that have no stored sums. */
function unsummedCodes(
  db: Queries,
  submissionId: number,
): SelectQueryBuilder<Schema, 'period_lines', { atc5: string }> {
  return db
    .selectFrom('period_lines')
    .select('atc5')
    .where('submission_id', '=', submissionId)
    .groupBy('atc5')
    .having(sql`atc5`, 'not in', storedCodes(db, submissionId));
}

export type LineQuery = SelectQueryBuilder<Schema, 'period_lines', Schema['period_lines']>;

/** Those of the substances without stored sums: the small ones, and those that have just changed. */
export function unsummedLines(db: Queries, submissionId: number): LineQuery {
  return db
    .selectFrom('period_lines')
    .select(COLUMNS)
    .where('submission_id', '=', submissionId)
    .where('atc5', 'in', unsummedCodes(db, submissionId));
}

/** Lines that add up as the year's period lines do, by source, and are far fewer in a large year. */
export function linesBySource(db: Queries, submissionId: number): LineQuery {
  return unsummedLines(db, submissionId).unionAll(
    db.selectFrom('source_lines').select(COLUMNS).where('submission_id', '=', submissionId),
  );
}

/** The year's summary must be up to date, since it is not written again for what is stored here. */
export async function storeSourceLines(trx: Transaction, submissionId: number): Promise<void> {
  const wanted = await unsummedCodes(trx, submissionId)
    .having(({ fn }) => fn.countAll(), '>=', FEWEST_LINES)
    .execute();
  for (const codes of inBatches(wanted.map(({ atc5 }) => atc5))) {
    const sums = trx
      .selectFrom('period_lines as line')
      .innerJoin('deliveries', 'deliveries.id', 'line.delivery_id')
      .select(({ fn }) => [
        'line.submission_id',
        fn.min('delivery_id').as('delivery_id'),
        fn.min('months').as('months'),
        ...KEY,
        ...SUMS.map((column) => fn.sum(column).as(column)),
      ])
      .where('line.submission_id', '=', submissionId)
      .where('atc5', 'in', codes)
      .groupBy(['line.submission_id', 'source_id', 'sector', 'province_id', ...KEY]);
    await trx.insertInto('source_lines').columns(COLUMNS).expression(sums).execute();
  }
}

/** For substances whose period lines change. Without `codes`, for all. */
export async function dropSourceLines(
  trx: Transaction,
  submissionId: number,
  codes?: readonly string[],
): Promise<void> {
  const lines = trx.deleteFrom('source_lines').where('submission_id', '=', submissionId);
  if (!codes) await lines.execute();
  for (const batch of inBatches(codes ?? [])) await lines.where('atc5', 'in', batch).execute();
}
