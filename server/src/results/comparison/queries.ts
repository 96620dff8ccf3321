import type { CoveredLine } from '@amc-portal/amc-core';
import { sql } from 'kysely';
import { cachedLines } from '../../consumption';
import type { Submission } from '../../consumption';
import type { Queries } from '../../platform';

/**
 * A submission's lines, summed over provinces and over substances whose codes begin alike, which
 * leaves a few dozen of thousands. Lines with different denominators stay apart. `atc5` holds
 * only its first `atcLength` characters.
 */
export function readCoarseLines(
  db: Queries,
  submission: Submission,
  atcLength: number,
): Promise<readonly CoveredLine[]> {
  return cachedLines(db, submission, `coarse ${atcLength}`, () =>
    sumLines(db, submission, atcLength),
  );
}

async function sumLines(
  db: Queries,
  { id, year, is_shared_by_ddd }: Submission,
  atcLength: number,
): Promise<CoveredLine[]> {
  const prefix = sql<string>`substr(atc5, 1, ${sql.lit(atcLength)})`;
  const lines = await db
    .selectFrom('summary_lines')
    .select(['sector', 'level', 'kind', 'route', 'aware', 'population'])
    .select(['am_class as amClass', 'left_out as leftOut', prefix.as('atc5')])
    .select(['reported_months as reportedMonths', 'market_coverage as marketCoverage'])
    .select('province_share as provinceShare')
    .select(({ fn }) => [
      fn.sum<number>('ddd').as('ddd'),
      fn.sum<number>('packages').as('packages'),
      sql<number>`cast(sum(record_count) as integer)`.as('records'),
      sql<number>`cast(sum(row_count) as integer)`.as('rows'),
    ])
    .where('submission_id', '=', id)
    .groupBy(['sector', 'level', 'kind', 'route', 'aware', 'population', 'am_class', 'left_out'])
    .groupBy(['reported_months', 'market_coverage', 'province_share'])
    .groupBy(prefix)
    .execute();
  const isSharedByDdd = is_shared_by_ddd === 1;
  return lines.map((line) => ({ ...line, year, provinceId: null, isSharedByDdd }));
}
