import { hasData } from '../../consumption';
import type { Submission } from '../../consumption';
import { assertPermission, can, reaches } from '../../platform';
import type { Actor, Bit, Queries } from '../../platform';

export interface VisibleSubmission extends Submission {
  country_name: string;
  index_year: number;
  is_starter: Bit;
  edition_in_force: number | null;
}

/**
 * The submissions with figures that the actor may see, oldest year first: all of their own
 * country's, and the approved ones of others. Every chart starts here.
 */
export function readVisibleSubmissions(
  db: Queries,
  actor: Actor,
  { country, year }: { country?: string; year?: number },
): Promise<VisibleSubmission[]> {
  if (country && !reaches(actor, country)) assertPermission(actor, 'view_countrycomparison');
  let query = db
    .selectFrom('submissions')
    .innerJoin('countries', 'countries.iso3', 'submissions.country')
    .innerJoin('editions', 'editions.id', 'submissions.edition_id')
    .selectAll('submissions')
    .select(['countries.name as country_name', 'index_year', 'is_starter'])
    .select(({ selectFrom }) =>
      selectFrom('editions')
        .select(({ fn }) => fn.max('id').as('id'))
        .as('edition_in_force'),
    )
    .where(hasData)
    .orderBy('year');
  if (country) query = query.where('country', '=', country);
  if (year) query = query.where('year', '=', year);
  if (!can(actor, 'all_countries')) {
    const mayCompare = can(actor, 'view_countrycomparison');
    query = query.where((is) =>
      is.or([
        is('country', '=', actor.country ?? ''),
        ...(mayCompare ? [is('status', '=', 'approved')] : []),
      ]),
    );
  }
  return query.execute();
}
