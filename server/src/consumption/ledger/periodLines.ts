import { createSummary, getOrCreate } from '@amc-portal/amc-core';
import type { PeriodLine, Summary } from '@amc-portal/amc-core';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { inBatches, insertMany } from '../../platform';
import type { Queries, Transaction } from '../../platform';
import { isExampleRow } from './exampleRows';
import { dropPacks } from './packed/storePacks';
import type { CalculatedRow, RowScope } from './rows';
import { dropSourceLines, linesBySource } from './sourceLines';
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

const KEY = ['level', 'line.kind', 'atc5', 'route', 'am_class', 'aware', 'left_out'] as const;
const PLACE = ['sources.name', 'sector', 'province_id'] as const;
const count = (column: string): RawBuilder<number> =>
  sql<number>`cast(sum(${sql.ref(column)}) as integer)`;

/** `year` sums over periods and deliveries, which is all that the year's summary needs. */
async function sumLines(
  db: Queries,
  { id, year }: Year,
  by: 'delivery' | 'period' | 'year',
): Promise<DeliveryLine[]> {
  const stored =
    by === 'year'
      ? linesBySource(db, id)
      : db.selectFrom('period_lines').selectAll().where('submission_id', '=', id);
  const lines = await db
    .selectFrom(stored.as('line'))
    .innerJoin('deliveries', 'deliveries.id', 'line.delivery_id')
    .innerJoin('sources', 'sources.id', 'deliveries.source_id')
    .select([
      'sources.name as source',
      'sector',
      'province_id as provinceId',
      'level',
      'line.kind',
      'atc5',
      'route',
    ])
    .select(['am_class as amClass', 'aware', 'left_out as leftOut'])
    .select(({ fn }) => [
      fn.min<number>('delivery_id').as('deliveryId'),
      fn.min<number>('months').as('months'),
      fn.sum<number>('ddd').as('ddd'),
      fn.sum<number>('packages').as('packages'),
      fn.sum<number>('quantity').as('quantity'),
      count('record_count').as('records'),
      count('row_count').as('rows'),
      count('example_count').as('exampleRecords'),
    ])
    .groupBy([...PLACE, ...KEY])
    .$if(by !== 'year', (query) => query.groupBy('months'))
    .$if(by === 'delivery', (query) => query.groupBy('delivery_id'))
    .execute();
  return lines.map((line) => ({ ...line, year }));
}

/** Of all sources, counted or not. */
export function readPeriodLines(db: Queries, submission: Year): Promise<PeriodLine[]> {
  return sumLines(db, submission, 'period');
}

export function readDeliveryLines(db: Queries, submission: Year): Promise<DeliveryLine[]> {
  return sumLines(db, submission, 'delivery');
}

/** Summed over the year, so their `months` say nothing. */
export function readSourceLines(db: Queries, submission: Year): Promise<PeriodLine[]> {
  return sumLines(db, submission, 'year');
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
