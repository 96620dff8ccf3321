import type { CoveredLine } from '@amc-portal/amc-core';
import type { Queries } from '../database/database';
import type { Submission } from '../submissions/queries';
import { readSummary } from '../submissions/summary';

/** About 40 MB. */
const MOST_LINES = 100_000;

type Lines = readonly CoveredLine[];

const caches = new WeakMap<Queries, { entries: Map<string, Lines>; size: number }>();

/** Spelled out: V8 reads the fields of a driver's row, or of a spread of one, far slower. */
function inOneShape(line: CoveredLine): CoveredLine {
  const { year, sector, level, provinceId, kind, atc5, route, amClass, aware, leftOut } = line;
  const { ddd, packages, records, rows, population } = line;
  return {
    year,
    sector,
    level,
    provinceId,
    kind,
    atc5,
    route,
    amClass,
    aware,
    leftOut,
    ddd,
    packages,
    records,
    rows,
    population,
  };
}

/**
 * Remembers one `view` of a submission's summary, and drops the least recently used when full.
 * Every change of a summary raises the submission's revision, which each call reads anew, so no
 * process answers from a stale copy. The time tells apart two submissions that got the same id.
 */
export async function cachedLines(
  db: Queries,
  { id, revision, updated_at }: Submission,
  view: string,
  read: () => Promise<Lines>,
): Promise<Lines> {
  const cache = caches.get(db) ?? { entries: new Map<string, Lines>(), size: 0 };
  caches.set(db, cache);
  const key = `${id}|${revision}|${updated_at}|${view}`;
  const lines = cache.entries.get(key) ?? (await read()).map(inOneShape);

  const drop = (oldKey: string): void => {
    const old = cache.entries.get(oldKey);
    if (old) cache.size -= old.length + 1;
    cache.entries.delete(oldKey);
  };
  drop(key);
  cache.entries.set(key, lines);
  cache.size += lines.length + 1;
  for (const oldest of cache.entries.keys()) {
    if (cache.size <= MOST_LINES) break;
    drop(oldest);
  }
  return lines;
}

export function cachedSummary(db: Queries, submission: Submission): Promise<Lines> {
  return cachedLines(db, submission, 'whole', () => readSummary(db, submission.id));
}
