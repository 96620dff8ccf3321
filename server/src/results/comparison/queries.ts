import type { CoveredLine } from '@amc-portal/amc-core';
import { sql } from 'kysely';
import type { Submission } from '../../consumption';
import type { Queries } from '../../platform';

type SummedLine = Omit<CoveredLine, 'year' | 'provinceId' | 'isSharedByDdd'> & { id: number };

async function sumLines(db: Queries, ids: number[], atcLength: number): Promise<SummedLine[]> {
  const prefix = sql<string>`substr(atc5, 1, ${sql.lit(atcLength)})`;
  return db
    .selectFrom('summary_lines')
    .select(['submission_id as id', 'sector', 'level', 'kind', 'route', 'aware', 'population'])
    .select(['am_class as amClass', 'left_out as leftOut', prefix.as('atc5')])
    .select(['reported_months as reportedMonths', 'market_coverage as marketCoverage'])
    .select('province_share as provinceShare')
    .select(({ fn }) => [
      fn.sum<number>('ddd').as('ddd'),
      fn.sum<number>('packages').as('packages'),
      sql<number>`cast(sum(record_count) as integer)`.as('records'),
      sql<number>`cast(sum(row_count) as integer)`.as('rows'),
    ])
    .where('submission_id', 'in', ids)
    .groupBy('submission_id')
    .groupBy(['sector', 'level', 'kind', 'route', 'aware', 'population', 'am_class', 'left_out'])
    .groupBy(['reported_months', 'market_coverage', 'province_share'])
    .groupBy(prefix)
    .execute();
}

/**
 * Gives the lines of any of these submissions, which it reads in one query. They are summed over
 * provinces and over substances whose codes begin alike, which leaves a few dozen of thousands.
 * Lines with different denominators stay apart. `atc5` holds only its first `atcLength` characters.
 */
export async function readCoarseLines(
  db: Queries,
  submissions: readonly Submission[],
  atcLength: number,
): Promise<(submission: Submission) => CoveredLine[]> {
  const ids = submissions.map(({ id }) => id);
  const lines = ids.length > 0 ? await sumLines(db, ids, atcLength) : [];
  return ({ id, year, is_shared_by_ddd }) => {
    const rest = { year, provinceId: null, isSharedByDdd: is_shared_by_ddd === 1 };
    return lines.filter((line) => line.id === id).map((line) => Object.assign(line, rest));
  };
}
