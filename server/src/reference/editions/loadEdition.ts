import { createReference } from '@amc-portal/amc-core';
import type { Reference, ReferenceTables } from '@amc-portal/amc-core';
import { LRUCache } from 'lru-cache';
import type { Queries } from '../../platform';
import { readEditionInForce, readEditionRecords } from './editions';
import type { EditionRecord } from './editions';

const CACHED_EDITIONS = 8;

/** An edition with its tables, ready to calculate with. */
export interface LoadedEdition extends EditionRecord {
  tables: ReferenceTables;
  reference: Reference;
}

declare module '../../platform/http/services' {
  interface Services {
    referenceOf(editionId: number): Promise<Reference>;
  }
}

const editions = new LRUCache<string, LoadedEdition>({ max: CACHED_EDITIONS });

/** An edition never changes, so each thread keeps a few. Its time tells it from one that was rolled back. */
async function loadEdition(db: Queries, record: EditionRecord): Promise<LoadedEdition> {
  const key = JSON.stringify(record);
  const known = editions.get(key);
  if (known) return known;
  const tables = (await readEditionRecords(db, record.id)) as unknown as ReferenceTables;
  const edition = { ...record, tables, reference: createReference(tables) };
  editions.set(key, edition);
  return edition;
}

export async function loadEditionInForce(db: Queries): Promise<LoadedEdition> {
  return loadEdition(db, await readEditionInForce(db));
}

export async function loadReference(db: Queries, editionId: number): Promise<Reference> {
  const record = db.selectFrom('editions').selectAll().where('id', '=', editionId);
  return (await loadEdition(db, await record.executeTakeFirstOrThrow())).reference;
}
