import { sql } from 'kysely';
import type { Expression, SelectQueryBuilder, SqlBool } from 'kysely';
import { inBatches, isPostgres } from '../../platform';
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

/** Holds for the year's substances that have no stored sums. It steps from code to code, past their many lines. */
function isUnsummed(db: Queries, submissionId: number): Expression<SqlBool> {
  const ofYear = sql`select atc5 from period_lines where submission_id = ${submissionId}`;
  const codes = sql`
    with recursive codes (code) as (
      select (${ofYear} order by atc5 limit 1)
      union all
      select (${ofYear} and atc5 > code order by atc5 limit 1) from codes where code is not null
    )
    select code from codes where code is not null and code not in ${storedCodes(db, submissionId)}`;
  // Until it has counted a new year's lines, PostgreSQL would work out an `in` again for each of them.
  return isPostgres(db) ? sql`atc5 = any (array(${codes}))` : sql`atc5 in (${codes})`;
}

export type LineQuery = SelectQueryBuilder<Schema, 'period_lines', Schema['period_lines']>;

/** Those of the substances without stored sums: the small ones, and those that have just changed. */
export function unsummedLines(db: Queries, submissionId: number): LineQuery {
  return db
    .selectFrom('period_lines')
    .select(COLUMNS)
    .where('submission_id', '=', submissionId)
    .where(isUnsummed(db, submissionId));
}

/** Lines that add up as the year's period lines do, by source, and are far fewer in a large year. */
export function linesBySource(db: Queries, submissionId: number): LineQuery {
  return unsummedLines(db, submissionId).unionAll(
    db.selectFrom('source_lines').select(COLUMNS).where('submission_id', '=', submissionId),
  );
}

/** The year's summary must be up to date, since it is not written again for what is stored here. */
export async function storeSourceLines(trx: Transaction, submissionId: number): Promise<void> {
  const wanted = await unsummedLines(trx, submissionId)
    .clearSelect()
    .select('atc5')
    .groupBy('atc5')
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
