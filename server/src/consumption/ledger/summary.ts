import { createHash } from 'node:crypto';
import { ATC_CLASSES, coverWith, createTerms, groupBy, isPartYear } from '@amc-portal/amc-core';
import type { CoveredLine, PeriodLine, SkippedSale, TermsOf } from '@amc-portal/amc-core';
import { sql } from 'kysely';
import { inBatches, insertMany, now, toBit } from '../../platform';
import type { Queries, Schema, Transaction } from '../../platform';
import { readLiveBasis } from './basis';
import { readSkipped } from './deliveries';
import { storePacks } from './packed/storePacks';
import { readClassLines, readSourceLines, readUnsummedLines } from './periodLines';
import { storedCodes, storeSourceLines } from './sourceLines';
import type { Submission } from './submissions';

/** What the charts read: the lines of the sources that count. */
export async function readSummary(
  db: Queries,
  { id }: Pick<Submission, 'id'>,
  only?: 'unsummed',
): Promise<CoveredLine[]> {
  const lines = await db
    .selectFrom('summary_lines as line')
    .innerJoin('submissions', 'submissions.id', 'line.submission_id')
    .select(['year', 'sector', 'level', 'province_id as provinceId', 'kind', 'atc5', 'route'])
    .select(['am_class as amClass', 'aware', 'left_out as leftOut', 'ddd', 'packages'])
    .select(['record_count as records', 'row_count as rows', 'population'])
    .select(sql<unknown>`is_shared_by_ddd`.as('isSharedByDdd'))
    .select([
      'reported_months as reportedMonths',
      'market_coverage as marketCoverage',
      'province_share as provinceShare',
    ])
    .where('submission_id', '=', id)
    .$if(only !== undefined, (all) => all.where('atc5', 'not in', storedCodes(db, id)))
    .execute();
  // In place: copying the driver's rows takes half as long as reading them.
  return lines.map((line) => Object.assign(line, { isSharedByDdd: line.isSharedByDdd === 1 }));
}

/** The skipped sales that may be antimicrobials, of the sources that count. */
export function countedSkipped<Sale extends SkippedSale>(
  skipped: readonly Sale[],
  termsOf: TermsOf,
): Sale[] {
  return skipped.filter(
    (sale) =>
      !sale.isOutOfScope &&
      termsOf({ ...sale, atc5: 'J01', amClass: 'ATB' }).counting === 'counted',
  );
}

/** Medicines that are known to be out of scope stand on neither side of the share. */
export function skippedShareOf(
  skipped: readonly SkippedSale[],
  lines: readonly PeriodLine[],
  termsOf: TermsOf,
): Pick<Submission, 'skipped_lines' | 'skipped_share'> {
  const open = countedSkipped(skipped, termsOf);
  if (open.length === 0) return { skipped_lines: 0, skipped_share: 0 };
  const sum = (some: readonly { quantity: number }[]): number =>
    some.reduce((total, { quantity }) => total + quantity, 0);
  const read = sum(lines.filter((line) => termsOf(line).counting === 'counted'));
  return {
    skipped_lines: open.reduce((total, sale) => total + sale.lines, 0),
    skipped_share: sum(open) / (sum(open) + read) || 0,
  };
}

function toColumns(submission_id: number, line: CoveredLine): Schema['summary_lines'] {
  return {
    submission_id,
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
    reported_months: line.reportedMonths,
    market_coverage: line.marketCoverage,
    province_share: line.provinceShare,
  };
}

function movedCodes(before: readonly CoveredLine[], after: readonly CoveredLine[]): Set<string> {
  const [old, fresh] = [before, after].map((lines) => groupBy(lines, ({ atc5 }) => atc5));
  const textOf = (lines: readonly CoveredLine[] = []): string =>
    lines
      .map((line) => Object.values(toColumns(0, line)).join())
      .sort()
      .join('\n');
  const codes = new Set([...before, ...after].map(({ atc5 }) => atc5));
  return new Set([...codes].filter((code) => textOf(old?.get(code)) !== textOf(fresh?.get(code))));
}

/** Differs once any line of the year would join its figures on other terms. */
function digestOf(termsOf: TermsOf, classLines: readonly PeriodLine[]): string {
  const terms = classLines.map((line) => {
    const { source, sector, level, provinceId, amClass } = line;
    const byClass = [...ATC_CLASSES, ''].map((atc5) => termsOf({ ...line, atc5 }));
    return JSON.stringify([source, sector, level, provinceId, amClass, byClass]);
  });
  return createHash('sha256').update(terms.sort().join()).digest('base64');
}

/**
 * Brings a year's summary up to date with its period lines, sources and populations. It reads only
 * the rows of changed deliveries, and writes only the substances that move. Every change to a year ends here.
 */
export async function refreshSummary(trx: Transaction, submission: Submission): Promise<void> {
  const { id } = submission;
  await storePacks(trx, id);
  const classLines = await readClassLines(trx, submission);
  const termsOf = createTerms(await readLiveBasis(trx, submission), classLines);
  const terms_digest = digestOf(termsOf, classLines);
  const last = trx.selectFrom('submissions').select('terms_digest').where('id', '=', id);
  // On the same terms, a substance whose sums are still stored cannot have moved.
  const isOnSameTerms = (await last.executeTakeFirst())?.terms_digest === terms_digest;
  const lines = await (isOnSameTerms ? readUnsummedLines : readSourceLines)(trx, submission);
  const covered = coverWith(lines, termsOf);

  const before = await readSummary(trx, submission, isOnSameTerms ? 'unsummed' : undefined);
  const moved = movedCodes(before, covered);
  for (const codes of inBatches([...moved])) {
    await trx
      .deleteFrom('summary_lines')
      .where('submission_id', '=', id)
      .where('atc5', 'in', codes)
      .execute();
  }
  await insertMany(
    trx,
    'summary_lines',
    covered.filter(({ atc5 }) => moved.has(atc5)),
    (line) => toColumns(id, line),
  );
  await storeSourceLines(trx, id);

  const skipped = skippedShareOf(
    await readSkipped(trx, submission, 'unrecognised'),
    classLines,
    termsOf,
  );
  await trx
    .updateTable('submissions')
    .set((column) => ({
      ...skipped,
      has_example_data: toBit(classLines.some(({ exampleRecords }) => exampleRecords > 0)),
      is_part_year: toBit(isPartYear(coverWith(classLines, termsOf))),
      terms_digest,
      is_shared_by_ddd: 0,
      updated_at: now(),
      revision: column('revision', '+', 1),
    }))
    .where('id', '=', id)
    .execute();
}
