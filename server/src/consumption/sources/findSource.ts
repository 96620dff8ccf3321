import { ApiError } from '../../platform';
import type { Queries } from '../../platform';
import type { SourceRecord } from '@amc-portal/shared-sdk/contract';
import { tierOf } from '@amc-portal/amc-core';
import { namerOf, readSources } from '../ledger/sources';
import type { StoredSource } from '../ledger/sources';

/** By any spelling of any name that it has had. */
export async function findSource(
  db: Queries,
  country: string,
  written: string,
  field = 'source',
): Promise<StoredSource> {
  const sources = await readSources(db, country);
  const name = namerOf(sources)(written);
  const source = sources.find((one) => one.name === name);
  if (!source) throw new ApiError(422, 'source_unknown', { name: written }, { field });
  return source;
}

export function toRecord(source: StoredSource, all: readonly StoredSource[]): SourceRecord {
  return {
    ...source,
    tier: tierOf(source),
    counts_nationally: source.counts_nationally === 1,
    other_names: all
      .filter(({ merged_into }) => merged_into === source.id)
      .map(({ name }) => name)
      .sort(),
  };
}
