import type { Reference } from '@amc-portal/amc-core';
import type { Database } from '../../platform';
import { readEditionRecords, toReference } from './editions';

const CACHED_EDITIONS = 16;

export type ReferenceOf = (editionId: number) => Promise<Reference>;

declare module '../../platform/http/services' {
  interface Services {
    referenceOf: ReferenceOf;
  }
}

/** A committed edition never changes, so no process's copy can go stale. */
export function createReferenceCache(database: Database): ReferenceOf {
  const cache = new Map<number, Reference>();
  return async (editionId) => {
    const reference =
      cache.get(editionId) ?? toReference(await readEditionRecords(database.read, editionId));
    if (cache.size >= CACHED_EDITIONS) cache.clear();
    cache.set(editionId, reference);
    return reference;
  };
}
