import { accessShare, changeBetween, extentOf, inBothYears } from '@amc-portal/amc-core';
import { listMonths, totalOf } from '@amc-portal/amc-core';
import type { BothYears } from '@amc-portal/amc-core';
import type { ChartQuery, LikeForLike, LineFilters } from '@amc-portal/shared-sdk/contract';
import type { Submission } from '../../consumption';
import type { Actor, Services } from '../../platform';
import { readYear } from '../charts/figures';
import { isPartOf } from '../charts/narrow';
import type { AlignedYears } from './alignStoredYears';

const MOST_REMEMBERED = 100;
const DIFFERENCES = ['sources', 'months', 'strata'] as const;

const caches = new WeakMap<object, Map<string, Promise<AlignedYears>>>();

/** Any change to a year raises its revision, so no answer comes from a stale copy. */
function cachedAlignment(
  { database, workers }: Services,
  { from, to }: BothYears<Submission>,
  filters: LineFilters,
): Promise<AlignedYears> {
  const cache = caches.get(database) ?? new Map<string, Promise<AlignedYears>>();
  caches.set(database, cache);
  const versions = [from, to].map(({ id, revision, updated_at }) => [id, revision, updated_at]);
  const key = JSON.stringify([versions, filters.sector, filters.care_level]);
  const aligned =
    cache.get(key) ??
    workers.run('alignStoredYears', { from, to, filters }).catch((error: unknown) => {
      cache.delete(key);
      throw error;
    });
  cache.delete(key);
  cache.set(key, aligned);
  const [oldest = key] = cache.keys();
  if (cache.size > MOST_REMEMBERED) cache.delete(oldest);
  return aligned;
}

/** Null where the two years share nothing, and where the actor may not see one of them. */
export async function readLikeForLike(
  services: Services,
  actor: Actor,
  query: ChartQuery,
): Promise<LikeForLike | null> {
  const db = services.database.read;
  const to = await readYear(db, actor, query);
  const from =
    to && (await readYear(db, actor, { ...query, reporting_year: to.submission.year - 1 }));
  if (!from || !to) return null;

  const years = { from: from.submission, to: to.submission };
  const aligned = await cachedAlignment(services, years, query);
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
  };
}
