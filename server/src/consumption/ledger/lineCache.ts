import type { CoveredLine } from '@amc-portal/amc-core';
import { LRUCache } from 'lru-cache';
import type { Queries } from '../../platform';
import type { Submission } from './submissions';
import { readSummary } from './summary';

/** About 100 MB: ten years of 200 countries that report 50 substances each. */
const MOST_LINES = 500_000;

type Lines = readonly CoveredLine[];

type LineCache = LRUCache<string, Lines, () => Promise<Lines>>;

const caches = new WeakMap<Queries, LineCache>();

const codes = new Map<string | null, string | null>();

/** The driver makes a new string for each cell. There are only a few thousand codes. */
function shared<Code extends string | null>(code: Code): Code {
  if (!codes.has(code)) codes.set(code, code);
  return codes.get(code) as Code;
}

/** Spelled out: V8 reads the fields of a driver's row, or of a spread of one, far slower. */
function inOneShape(line: CoveredLine): CoveredLine {
  return {
    year: line.year,
    sector: shared(line.sector),
    level: line.level,
    provinceId: line.provinceId,
    kind: shared(line.kind),
    atc5: shared(line.atc5),
    route: line.route,
    amClass: shared(line.amClass),
    aware: shared(line.aware),
    leftOut: shared(line.leftOut),
    ddd: line.ddd,
    packages: line.packages,
    records: line.records,
    rows: line.rows,
    population: line.population,
    reportedMonths: line.reportedMonths,
    marketCoverage: line.marketCoverage,
    provinceShare: line.provinceShare,
    isSharedByDdd: line.isSharedByDdd,
  };
}

function createCache(): LineCache {
  return new LRUCache({
    maxSize: MOST_LINES,
    sizeCalculation: (lines) => lines.length + 1,
    fetchMethod: async (_key, _stale, { context: read }) => (await read()).map(inOneShape),
    // A read that is pushed out before it ends still answers those who wait for it.
    ignoreFetchAbort: true,
  });
}

/**
 * Remembers one `view` of a submission's summary. Every change of a summary raises the submission's
 * revision, which each call reads anew, so no process answers from a stale copy. The time tells
 * apart two submissions that got the same id.
 */
export function cachedLines(
  db: Queries,
  { id, revision, updated_at }: Submission,
  view: string,
  read: () => Promise<Lines>,
): Promise<Lines> {
  const cache = caches.get(db) ?? createCache();
  caches.set(db, cache);
  return cache.forceFetch(`${id}|${revision}|${updated_at}|${view}`, { context: read });
}

export function cachedSummary(db: Queries, submission: Submission): Promise<Lines> {
  return cachedLines(db, submission, 'whole', () => readSummary(db, submission));
}
