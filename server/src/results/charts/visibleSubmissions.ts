import { sql } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import { hasData } from '../../consumption';
import type { Submission } from '../../consumption';
import { assertPermission, can, reaches } from '../../platform';
import type { Actor, Bit, Queries, Schema } from '../../platform';

export interface VisibleSubmission extends Submission {
  country_name: string;
  index_year: number;
  is_starter: Bit;
  edition_in_force: number | null;
}

export interface Choice {
  country?: string;
  year?: number;
}

export const EDITION_IN_FORCE = sql<number | null>`(select max(id) from editions)`;

/**
 * The submissions that the actor may see: all of their own country's, and the approved ones of
 * others. Every chart starts here.
 */
export function selectVisible(
  db: Queries,
  actor: Actor,
  { country, year }: Choice,
): SelectQueryBuilder<Schema, 'submissions' | 'countries', object> {
  if (country && !reaches(actor, country)) assertPermission(actor, 'view_countrycomparison');
  let query = db
    .selectFrom('submissions')
    .innerJoin('countries', 'countries.iso3', 'submissions.country');
  if (country) query = query.where('country', '=', country);
  if (year) query = query.where('year', '=', year);
  if (can(actor, 'all_countries')) return query;
  const mayCompare = can(actor, 'view_countrycomparison');
  return query.where((is) =>
    is.or([
      is('country', '=', actor.country ?? ''),
      ...(mayCompare ? [is('status', '=', 'approved')] : []),
    ]),
  );
}

/** Those with figures, oldest year first. */
export function readVisibleSubmissions(
  db: Queries,
  actor: Actor,
  choice: Choice,
): Promise<VisibleSubmission[]> {
  return selectVisible(db, actor, choice)
    .innerJoin('editions', 'editions.id', 'submissions.edition_id')
    .selectAll('submissions')
    .select(['countries.name as country_name', 'index_year', 'is_starter'])
    .select(EDITION_IN_FORCE.as('edition_in_force'))
    .where(hasData)
    .orderBy('year')
    .execute();
}
