import type { Submission } from '../../consumption';

const MOST_REMEMBERED = 100;

export type Remember<Answer> = (
  database: object,
  years: readonly Submission[],
  question: unknown,
  work: () => Promise<Answer>,
) => Promise<Answer>;

/** Keeps the last answers. Any change to a year raises its revision, so none comes from a stale copy. */
export function createMemory<Answer>(): Remember<Answer> {
  const caches = new WeakMap<object, Map<string, Promise<Answer>>>();
  return (database, years, question, work) => {
    const cache = caches.get(database) ?? new Map<string, Promise<Answer>>();
    caches.set(database, cache);
    const versions = years.map(({ id, revision, updated_at }) => [id, revision, updated_at]);
    const key = JSON.stringify([versions, question]);
    const answer =
      cache.get(key) ??
      work().catch((error: unknown) => {
        cache.delete(key);
        throw error;
      });
    cache.delete(key);
    cache.set(key, answer);
    const [oldest = key] = cache.keys();
    if (cache.size > MOST_REMEMBERED) cache.delete(oldest);
    return answer;
  };
}
