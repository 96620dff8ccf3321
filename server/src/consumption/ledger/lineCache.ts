import type { CoveredLine } from '@amc-portal/amc-core';
import type { Queries } from '../../platform';
import type { Submission } from './submissions';
import { readSummary } from './summary';

/** About 100 MB: ten years of 200 countries that report 50 substances each. */
const MOST_LINES = 500_000;

type Lines = readonly CoveredLine[];

const caches = new WeakMap<Queries, { entries: Map<string, Lines>; size: number }>();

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
  return cachedLines(db, submission, 'whole', () => readSummary(db, submission));
}
