import { coverLines, createMonthTally, createSummary } from '@amc-portal/amc-core';
import type { CoveredLine, SummaryLine } from '@amc-portal/amc-core';
import { insertMany, now, toBit } from '../../platform';
import type { Queries, Transaction } from '../../platform';
import { readPopulations } from '../../reference';
import { isExampleRow } from './exampleRows';
import type { CalculatedRow } from './rows';
import type { Submission } from './submissions';

export interface Summary {
  lines: SummaryLine[];
  hasExampleData: boolean;
  isPartYear: boolean;
}

export interface SummaryBuilder {
  add(calculated: CalculatedRow): void;
  build(): Summary;
}

export function startSummary(): SummaryBuilder {
  const summary = createSummary();
  const months = createMonthTally();
  let hasExampleData = false;
  return {
    add({ row, result }) {
      summary.add(row, result);
      months.add(row);
      hasExampleData ||= isExampleRow(row);
    },
    build: () => ({
      lines: summary.lines(),
      hasExampleData,
      isPartYear: months.partYears().length > 0,
    }),
  };
}

export function summaryOf(...groups: (readonly CalculatedRow[])[]): Summary {
  const builder = startSummary();
  for (const group of groups) for (const calculated of group) builder.add(calculated);
  return builder.build();
}

export function readSummary(db: Queries, submissionId: number): Promise<CoveredLine[]> {
  return db
    .selectFrom('summary_lines as line')
    .innerJoin('submissions', 'submissions.id', 'line.submission_id')
    .select(['year', 'sector', 'level', 'province_id as provinceId', 'kind', 'atc5', 'route'])
    .select(['am_class as amClass', 'aware', 'left_out as leftOut', 'ddd', 'packages'])
    .select(['record_count as records', 'row_count as rows', 'population'])
    .where('submission_id', '=', submissionId)
    .execute();
}

/** Replaces a submission's summary, giving each line the denominator that is stored at this moment. */
export async function writeSummary(
  trx: Transaction,
  { id, country, year }: Submission,
  { lines, hasExampleData, isPartYear }: Summary,
): Promise<void> {
  const covered = coverLines(lines, await readPopulations(trx, country, year));
  await trx.deleteFrom('summary_lines').where('submission_id', '=', id).execute();
  await insertMany(trx, 'summary_lines', covered, (line) => ({
    submission_id: id,
    sector: line.sector,
    level: line.level,
    province_id: line.provinceId,
    kind: line.kind,
    atc5: line.atc5,
    route: line.route,
    am_class: line.amClass,
    aware: line.aware,
    left_out: line.leftOut,
    ddd: line.ddd,
    packages: line.packages,
    record_count: line.records,
    row_count: line.rows,
    population: line.population,
  }));
  await trx
    .updateTable('submissions')
    .set((column) => ({
      has_example_data: toBit(hasExampleData),
      is_part_year: toBit(isPartYear),
      updated_at: now(),
      revision: column('revision', '+', 1),
    }))
    .where('id', '=', id)
    .execute();
}

/** Call it after any change to the year's populations. */
export async function refreshDenominators(trx: Transaction, submission: Submission): Promise<void> {
  await writeSummary(trx, submission, {
    lines: await readSummary(trx, submission.id),
    hasExampleData: submission.has_example_data === 1,
    isPartYear: submission.is_part_year === 1,
  });
}
