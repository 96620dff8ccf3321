import type { Submission } from '../../consumption';
import { cacheKey, createCaches } from '../../platform';

export type Remember<Answer> = (
  database: object,
  years: readonly Submission[],
  question: unknown,
  work: () => Promise<Answer>,
) => Promise<Answer>;

/** Keeps the last answers. Any change to a year raises its revision, so none comes from a stale copy. */
export function createMemory<Answer extends object>(): Remember<Answer> {
  const cacheOf = createCaches<Answer>(8);
  return (database, years, question, work) => {
    const versions = years.map(({ id, revision, updated_at }) => [id, revision, updated_at]);
    return cacheOf(database).forceFetch(cacheKey([versions, question]), { context: work });
  };
}
