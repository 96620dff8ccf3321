import { groupBy } from '@amc-portal/amc-core';
import type { Selectable } from 'kysely';
import { ApiError } from '../../platform';
import type { Actor, Queries, Schema } from '../../platform';
import { namerOf, readSources } from '../ledger/sources';

export type Activity = Selectable<Schema['hospital_activity']>;

export interface SourceActivity {
  id: number;
  name: string;
  /** It is of the kind hospital, or has activity. */
  isHospital: boolean;
  activity: Activity[];
}

export interface CountryActivity {
  sources: SourceActivity[];
  /** By any spelling of any name that it has had. */
  find(written: string): SourceActivity | undefined;
}

export async function readActivity(db: Queries, country: string): Promise<CountryActivity> {
  const stored = await readSources(db, country);
  const records = await db
    .selectFrom('hospital_activity')
    .innerJoin('sources', 'sources.id', 'hospital_activity.source_id')
    .selectAll('hospital_activity')
    .where('country', '=', country)
    .orderBy('year')
    .orderBy('months')
    .execute();
  const bySource = groupBy(records, ({ source_id }) => String(source_id));
  const sources = stored
    .filter(({ merged_into }) => merged_into === null)
    .map(({ id, name, kind }) => {
      const activity = bySource.get(String(id)) ?? [];
      return { id, name, activity, isHospital: kind === 'hospital' || activity.length > 0 };
    })
    .sort((a, b) => a.name.localeCompare(b.name));
  const byName = new Map(sources.map((source) => [source.name, source]));
  const nameOf = namerOf(stored);
  return { sources, find: (written) => byName.get(nameOf(written)) };
}

/** A hospital's user gets one answer for every other name, which tells nothing of the sources. */
export function namedSource(
  all: CountryActivity,
  { hospitalId }: Actor,
  name: string,
): SourceActivity {
  const source = all.find(name);
  if (hospitalId !== null && source?.id !== hospitalId) throw new ApiError(403, 'not_permitted');
  if (!source) throw new ApiError(422, 'source_unknown', { name }, { field: 'source' });
  return source;
}
