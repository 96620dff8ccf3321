import { serialize } from 'node:v8';
import { MIB } from '@amc-portal/shared-sdk/contract';
import { LRUCache } from 'lru-cache';
import type { Submission } from '../../consumption';
import { forAllCallers } from '../../platform';

/** Of one kind of answer, as V8 serialises them. The heap holds about as much. */
const MOST_BYTES = 16 * MIB;
const ENTRY_BYTES = 500;

type Work<Answer> = () => Promise<Answer | undefined>;
type Cache<Answer extends object> = LRUCache<string, Answer, Work<Answer>>;

/** A cache for each database. Callers who ask together share the work, and `undefined` is not kept. */
export function createCaches<Answer extends object>(): (database: object) => Cache<Answer> {
  const caches = new WeakMap<object, Cache<Answer>>();
  return (database) => {
    const cache: Cache<Answer> =
      caches.get(database) ??
      new LRUCache({
        maxSize: MOST_BYTES,
        sizeCalculation: (answer, key) => ENTRY_BYTES + key.length + serialize(answer).length,
        fetchMethod: (_key, _stale, { context: work }) => forAllCallers(work),
        // Work that is pushed out before it ends still answers those who wait for it.
        ignoreFetchAbort: true,
      });
    caches.set(database, cache);
    return cache;
  };
}

export type Remember<Answer> = (
  database: object,
  years: readonly Submission[],
  question: unknown,
  work: () => Promise<Answer>,
) => Promise<Answer>;

/** Keeps the last answers. Any change to a year raises its revision, so none comes from a stale copy. */
export function createMemory<Answer extends object>(): Remember<Answer> {
  const cacheOf = createCaches<Answer>();
  return (database, years, question, work) => {
    const versions = years.map(({ id, revision, updated_at }) => [id, revision, updated_at]);
    return cacheOf(database).forceFetch(JSON.stringify([versions, question]), { context: work });
  };
}
