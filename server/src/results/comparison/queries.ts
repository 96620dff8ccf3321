import type { CoveredLine } from '@amc-portal/amc-core';
import { sql } from 'kysely';
import { cachedLines } from '../../consumption';
import type { Submission } from '../../consumption';
import type { Queries } from '../../platform';

/**
 * A submission's lines, summed over provinces and over substances whose codes begin alike, which
 * leaves a few dozen of thousands. `atc5` holds only its first `atcLength` characters.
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
  { id, year }: { id: number; year: number },
  atcLength: number,
): Promise<CoveredLine[]> {
  const prefix = sql<string>`substr(atc5, 1, ${sql.lit(atcLength)})`;
  const lines = await db
    .selectFrom('summary_lines')
    .select(['sector', 'level', 'kind', 'route', 'aware', 'population'])
    .select(['am_class as amClass', 'left_out as leftOut', prefix.as('atc5')])
    .select(({ fn }) => [
      fn.sum<number>('ddd').as('ddd'),
      fn.sum<number>('packages').as('packages'),
      sql<number>`cast(sum(record_count) as integer)`.as('records'),
      sql<number>`cast(sum(row_count) as integer)`.as('rows'),
    ])
    .where('submission_id', '=', id)
    .groupBy(['sector', 'level', 'kind', 'route', 'aware', 'population', 'am_class', 'left_out'])
    .groupBy(prefix)
    .execute();
  return lines.map((line) => ({ ...line, year, provinceId: null }));
}
