import { setImmediate as breathe } from 'node:timers/promises';
import type { ExtractCount, ExtractQuery } from '@amc-portal/shared-sdk/contract';
import { countLeftOut, lacksPopulation, readSummary } from '../../consumption';
import { ApiError, MAX_XLSX_ROWS } from '../../platform';
import type { Queries } from '../../platform';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { isCodeInScope } from './extractedYears';
import { groupBySubstance } from './substanceTable';

/** Refuses a year with substance rows: a product table without them would fall short in silence. */
export async function countProducts(
  db: Queries,
  { id, country_name, year }: VisibleSubmission,
  scope: string,
): Promise<number> {
  const all = await db
    .selectFrom('source_rows')
    .select(['kind', 'current_atc5 as atc5', 'am_class as amClass'])
    .select(({ fn }) => fn.countAll().as('count'))
    .where('submission_id', '=', id)
    .where('is_replaced', '=', 0)
    .groupBy(['kind', 'current_atc5', 'am_class'])
    .execute();
  const groups = all.filter((group) => isCodeInScope(group, scope));
  if (groups.some(({ kind }) => kind === 'substance')) {
    throw new ApiError(422, 'extract_has_no_products', { country: country_name, year });
  }
  return groups.reduce((sum, { count }) => sum + Number(count), 0);
}

export async function countExtract(
  db: Queries,
  submissions: readonly VisibleSubmission[],
  { scope, detail }: ExtractQuery,
): Promise<ExtractCount> {
  let rows = 0;
  let leftOut = 0;
  let isPopulationMissing = false;
  for (const submission of submissions) {
    const all = await readSummary(db, submission);
    const lines = all.filter((line) => isCodeInScope(line, scope));
    rows +=
      detail === 'product'
        ? await countProducts(db, submission, scope)
        : groupBySubstance(lines, scope).length;
    leftOut += countLeftOut(lines);
    isPopulationMissing ||= lacksPopulation(lines);
    await breathe();
  }
  return {
    rows,
    left_out: leftOut,
    fits_xlsx: rows <= MAX_XLSX_ROWS,
    is_provisional: submissions.some(({ status }) => status !== 'approved'),
    is_population_missing: isPopulationMissing,
    has_example_data: submissions.some(({ has_example_data }) => has_example_data === 1),
    is_part_year: submissions.some(({ is_part_year }) => is_part_year === 1),
  };
}
