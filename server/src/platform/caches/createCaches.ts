import { createHash } from 'node:crypto';
import { serialize } from 'node:v8';
import { MIB } from '@amc-portal/shared-sdk/contract';
import { LRUCache } from 'lru-cache';
import { forAllCallers } from '../workers/caller';

const ENTRY_BYTES = 500;

type Work<Answer> = () => Promise<Answer | undefined>;
type Cache<Answer extends object> = LRUCache<string, Answer, Work<Answer>>;

/**
 * A cache for each database, whose size counts answers as V8 serialises them. Callers who ask
 * together share the work, and `undefined` is not kept.
 */
export function createCaches<Answer extends object>(
  mebibytes: number,
): (database: object) => Cache<Answer> {
  const caches = new WeakMap<object, Cache<Answer>>();
  return (database) => {
    const cache: Cache<Answer> =
      caches.get(database) ??
      new LRUCache({
        maxSize: mebibytes * MIB,
        sizeCalculation: (answer, key) =>
          ENTRY_BYTES +
          key.length +
          (answer instanceof Uint8Array ? answer : serialize(answer)).length,
        fetchMethod: (_key, _stale, { context: work }) => forAllCallers(work),
        // Work that is pushed out before it ends still answers those who wait for it.
        ignoreFetchAbort: true,
      });
    caches.set(database, cache);
    return cache;
  };
}

/** A short key for a question of any size. */
export function cacheKey(question: unknown): string {
  return createHash('sha256').update(JSON.stringify(question)).digest('base64');
}
