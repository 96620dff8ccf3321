import type { BatchRowFilters } from '@amc-portal/shared-sdk/contract';
import type { Expression, SelectQueryBuilder, SqlBool } from 'kysely';
import type { Queries, Schema } from '../../platform';

export type RowQuery = SelectQueryBuilder<Schema, 'source_rows' | 'submissions', object>;

/** The rows that have not been replaced, each with its submission. */
export function currentRows(db: Queries): RowQuery {
  return db
    .selectFrom('source_rows')
    .innerJoin('submissions', 'submissions.id', 'source_rows.submission_id')
    .where('is_replaced', '=', 0);
}

/** The list and "delete all" share this, so that what goes is what was shown. */
export function matchingRows(
  db: Queries,
  country: string | null,
  filters: BatchRowFilters,
  searched: Expression<SqlBool> | null,
): RowQuery {
  const { reporting_year, upload, sector, atc, left_out } = filters;
  return currentRows(db).where((is) => {
    // As in the summary, a row that counts at no level is not called left out.
    const isLeftOut = is.and([is('source_rows.left_out', 'is not', null), is('levels', '!=', '')]);
    const conditions: Expression<SqlBool>[] = [is('upload_id', 'is not', null)];
    if (country) conditions.push(is('submissions.country', '=', country));
    if (reporting_year) conditions.push(is('year', '=', reporting_year));
    if (upload) conditions.push(is('upload_id', '=', upload));
    if (sector) conditions.push(is('sector', '=', sector));
    if (atc) conditions.push(is('current_atc5', 'like', `${atc}%`));
    if (left_out !== undefined) conditions.push(left_out ? isLeftOut : is.not(isLeftOut));
    if (searched) conditions.push(searched);
    return is.and(conditions);
  });
}
