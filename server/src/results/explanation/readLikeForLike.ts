import { accessShare, changeBetween, extentOf, inBothYears } from '@amc-portal/amc-core';
import { listMonths, totalOf } from '@amc-portal/amc-core';
import type { ChartQuery, LikeForLike } from '@amc-portal/shared-sdk/contract';
import type { Actor, Services } from '../../platform';
import { countingOf, readYear } from '../charts/figures';
import { isPartOf } from '../charts/narrow';
import { createMemory } from '../charts/remember';
import type { AlignedYears } from './alignStoredYears';

const DIFFERENCES = ['sources', 'months', 'strata'] as const;

const remember = createMemory<AlignedYears>();

/** Null where the two years share nothing, and where the actor may not see one of them. */
export async function readLikeForLike(
  { database, workers }: Pick<Services, 'database' | 'workers'>,
  actor: Actor,
  query: ChartQuery,
): Promise<LikeForLike | null> {
  const db = database.read;
  const to = await readYear(db, actor, query);
  const from =
    to && (await readYear(db, actor, { ...query, reporting_year: to.submission.year - 1 }));
  if (!from || !to) return null;

  const years = { from: from.submission, to: to.submission };
  const { focus } = to;
  const question = [query.sector, query.care_level, focus];
  const aligned = await remember(database, [years.from, years.to], question, () =>
    workers.run('alignStoredYears', { ...years, filters: query, focus }),
  );
  const asked = inBothYears((side) => aligned[side].filter((line) => isPartOf(line, query)));
  const compared = inBothYears((side) => asked[side].filter(({ isCompared }) => isCompared));
  const { months } = extentOf([...compared.from, ...compared.to]);
  if (months === 0) return null;

  const differences = new Set([...asked.from, ...asked.to].flatMap((line) => line.differences));
  return {
    months: listMonths(months),
    ...inBothYears((side) => {
      const { ddd, did } = totalOf(compared[side]);
      return { year: years[side].year, ddd, did, access_share: accessShare(compared[side]) };
    }),
    change: changeBetween(compared),
    plain_change: changeBetween({ from: from.lines, to: to.lines }),
    differences: [
      ...DIFFERENCES.filter((one) => differences.has(one)),
      ...(aligned.isRestated ? (['edition'] as const) : []),
    ],
    ...countingOf(from.isSourceCounted === false ? from : to),
  };
}
