import { monthText } from '@amc-portal/amc-core';
import type { Schedule } from '@amc-portal/amc-core';
import type { Queries } from '../../platform';
import type { StoredSource } from '../ledger/sources';

/** Gives each of a country's sources its schedule. Without a first month, that is January of the first year it delivered. */
export async function readSchedules(
  db: Queries,
  country: string,
): Promise<(source: StoredSource) => Schedule> {
  const delivered = await db
    .selectFrom('deliveries')
    .innerJoin('submissions', 'submissions.id', 'deliveries.submission_id')
    .innerJoin('sources', 'sources.id', 'deliveries.source_id')
    .select(['sources.id', 'merged_into', 'year'])
    .distinct()
    .where('submissions.country', '=', country)
    .where((is) =>
      is.or([
        is('total_months', '>', 0),
        is('community_months', '>', 0),
        is('hospital_months', '>', 0),
      ]),
    )
    .orderBy('year')
    .execute();
  return (source) => {
    const first = delivered.find(({ id, merged_into }) => (merged_into ?? id) === source.id);
    return {
      rhythm: source.rhythm,
      dueDay: source.due_day,
      activeFrom: source.active_from ?? (first ? monthText(first.year, 1) : null),
      activeUntil: source.active_until,
    };
  };
}
