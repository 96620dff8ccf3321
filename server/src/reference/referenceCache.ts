import { createReference } from '@amc-portal/amc-core';
import type { Reference } from '@amc-portal/amc-core';
import type { Database } from '../database/database';
import { readTables } from './editions';

const CACHED_EDITIONS = 16;

export type ReferenceOf = (editionId: number) => Promise<Reference>;

/** A committed edition never changes, so no process's copy can go stale. */
export function createReferenceCache(database: Database): ReferenceOf {
  const cache = new Map<number, Reference>();
  return async (editionId) => {
    const reference =
      cache.get(editionId) ?? createReference(await readTables(database.read, editionId));
    if (cache.size >= CACHED_EDITIONS) cache.clear();
    cache.set(editionId, reference);
    return reference;
  };
}
