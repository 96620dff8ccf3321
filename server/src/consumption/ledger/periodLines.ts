import { createSummary, getOrCreate } from '@amc-portal/amc-core';
import type { Months, PeriodLine, Summary } from '@amc-portal/amc-core';
import { sql } from 'kysely';
import type { Expression, RawBuilder } from 'kysely';
import { inBatches, insertMany } from '../../platform';
import type { Queries, Transaction } from '../../platform';
import { isExampleRow } from './exampleRows';
import { dropPacks } from './packed/storePacks';
import type { CalculatedRow, RowScope } from './rows';
import { dropSourceLines, linesBySource, unsummedLines } from './sourceLines';
import type { LineQuery } from './sourceLines';
import type { Submission } from './submissions';

export interface DeliveryLine extends PeriodLine {
  deliveryId: number;
}

type Year = Pick<Submission, 'id' | 'year'>;

export function summariseRows(rows: Iterable<CalculatedRow>): PeriodLine[] {
  const summary = createSummary(isExampleRow);
  for (const { row, result } of rows) summary.add(row, result);
  return summary.lines();
}

/** Sums stored rows, each under its own delivery. */
export class DeliverySummary {
  private readonly summaries = new Map<number, Summary>();

  add({ row, result, deliveryId }: CalculatedRow & { deliveryId: number }): void {
    getOrCreate(this.summaries, deliveryId, () => createSummary(isExampleRow)).add(row, result);
  }

  lines(): DeliveryLine[] {
    return [...this.summaries].flatMap(([deliveryId, summary]) =>
      summary.lines().map((line) => ({ ...line, deliveryId })),
    );
  }
}

const SUBSTANCE = ['line.kind', 'atc5', 'route', 'aware', 'left_out'].map((name) => sql.ref(name));
const count = (column: string): RawBuilder<number> =>
  sql<number>`cast(sum(${sql.ref(column)}) as integer)`;

function allLines(db: Queries, submissionId: number): LineQuery {
  return db.selectFrom('period_lines').selectAll().where('submission_id', '=', submissionId);
}

/** By source, stratum, province and class, and by `keys`. Any other field is the least of the lines'. */
async function sumLines(
  db: Queries,
  year: number,
  stored: LineQuery,
  keys: readonly Expression<unknown>[],
): Promise<DeliveryLine[]> {
  const lines = await db
    .selectFrom(stored.as('line'))
    .innerJoin('deliveries', 'deliveries.id', 'line.delivery_id')
    .innerJoin('sources', 'sources.id', 'deliveries.source_id')
    .select(['sources.name as source', 'sector', 'province_id as provinceId', 'level'])
    .select(({ fn }) => [
      'am_class as amClass',
      fn.min('line.kind').as('kind'),
      fn.min('atc5').as('atc5'),
      fn.min('route').as('route'),
      fn.min('aware').as('aware'),
      fn.min('left_out').as('leftOut'),
      fn.min<number>('delivery_id').as('deliveryId'),
      fn.min<number>('months').as('months'),
      fn.sum<number>('ddd').as('ddd'),
      fn.sum<number>('packages').as('packages'),
      fn.sum<number>('quantity').as('quantity'),
      count('record_count').as('records'),
      count('row_count').as('rows'),
      count('example_count').as('exampleRecords'),
    ])
    .groupBy(['sources.name', 'sector', 'province_id', 'level', ...keys, 'am_class'])
    .execute();
  return lines.map((line) => Object.assign(line, { year }));
}

/** Of all sources, counted or not. */
export function readPeriodLines(db: Queries, { id, year }: Year): Promise<PeriodLine[]> {
  return sumLines(db, year, allLines(db, id), [...SUBSTANCE, sql.ref('months')]);
}

/** Those of a few substances. */
export function readPeriodLinesOf(
  db: Queries,
  { id, year }: Year,
  codes: readonly string[],
): Promise<PeriodLine[]> {
  return sumLines(db, year, allLines(db, id).where('atc5', 'in', codes), [
    ...SUBSTANCE,
    sql.ref('months'),
  ]);
}

/** Summed over the year, so their `months` say nothing. */
export function readSourceLines(db: Queries, { id, year }: Year): Promise<PeriodLine[]> {
  return sumLines(db, year, linesBySource(db, id), SUBSTANCE);
}

/** The source lines of the substances that have no stored sums. */
export function readUnsummedLines(db: Queries, { id, year }: Year): Promise<PeriodLine[]> {
  return sumLines(db, year, unsummedLines(db, id), SUBSTANCE);
}

/** Summed over the year and the substances of a class, which is all that decides the year's terms. */
export function readClassLines(db: Queries, { id, year }: Year): Promise<PeriodLine[]> {
  return sumLines(db, year, linesBySource(db, id), []);
}

export type DeliverySize = Pick<
  DeliveryLine,
  | 'deliveryId'
  | 'source'
  | 'year'
  | 'months'
  | 'sector'
  | 'level'
  | 'provinceId'
  | 'amClass'
  | 'ddd'
>;

/** The DDD of each delivery, period and class. Summed before the join, which is several times quicker. */
export async function readDeliverySizes(db: Queries, { id, year }: Year): Promise<DeliverySize[]> {
  const own = db.selectFrom('deliveries').select('id').where('submission_id', '=', id);
  const sums = db
    .selectFrom('period_lines')
    .select(['delivery_id', 'months', 'level', 'am_class'])
    .select(({ fn }) => fn.sum<number>('ddd').as('ddd'))
    .where('delivery_id', 'in', own)
    .groupBy(['delivery_id', 'months', 'level', 'am_class']);
  const sizes = await db
    .selectFrom(sums.as('line'))
    .innerJoin('deliveries', 'deliveries.id', 'line.delivery_id')
    .innerJoin('sources', 'sources.id', 'deliveries.source_id')
    .select(['delivery_id as deliveryId', 'sources.name as source', 'months', 'sector', 'level'])
    .select(['province_id as provinceId', 'am_class as amClass', 'ddd'])
    .execute();
  return sizes.map((size) => Object.assign(size, { year }));
}

/**
 * What a file meets. The given deliveries keep their own lines, and the given months their periods.
 * The rest is summed over its periods, and lies outside those months.
 */
export function readLinesAround(
  db: Queries,
  { id, year }: Year,
  { deliveryIds, months }: { deliveryIds: readonly number[]; months: Months },
): Promise<DeliveryLine[]> {
  const isMet = sql`delivery_id in (${sql.join([0, ...deliveryIds].map((one) => sql.lit(one)))})`;
  return sumLines(db, year, allLines(db, id), [
    ...SUBSTANCE,
    sql`case when ${isMet} or (months & ${months}) <> 0 then months end`,
    sql`case when ${isMet} then delivery_id end`,
  ]);
}

function codesOf(lines: readonly { atc5: string }[]): string[] {
  return [...new Set(lines.map(({ atc5 }) => atc5))];
}

/** Whoever changes or deletes rows calls this, which also drops all that was made from them. */
export async function deletePeriodLines(
  trx: Transaction,
  submissionId: number,
  { deliveryIds, codes }: RowScope = {},
): Promise<void> {
  await dropPacks(trx, submissionId, { deliveryIds, codes });
  if (codes?.length === 0) return;
  let lines = trx.deleteFrom('period_lines').where('submission_id', '=', submissionId);
  if (codes) lines = lines.where('atc5', 'in', codes);
  if (!deliveryIds) {
    await lines.execute();
    return dropSourceLines(trx, submissionId, codes);
  }
  for (const batch of inBatches(deliveryIds)) {
    const gone = await lines.where('delivery_id', 'in', batch).returning('atc5').execute();
    await dropSourceLines(trx, submissionId, codesOf(gone));
  }
}

export async function insertPeriodLines(
  trx: Transaction,
  submissionId: number,
  lines: readonly DeliveryLine[],
): Promise<void> {
  await dropSourceLines(trx, submissionId, codesOf(lines));
  await insertMany(trx, 'period_lines', lines, (line) => ({
    submission_id: submissionId,
    delivery_id: line.deliveryId,
    months: line.months,
    level: line.level,
    kind: line.kind,
    atc5: line.atc5,
    route: line.route,
    am_class: line.amClass,
    aware: line.aware,
    left_out: line.leftOut,
    ddd: line.ddd,
    packages: line.packages,
    quantity: line.quantity,
    record_count: line.records,
    row_count: line.rows,
    example_count: line.exampleRecords,
  }));
}
