import type { GraphNote } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import type { Selectable, SelectQueryBuilder, SqlBool } from 'kysely';
import { can, reaches } from '../../platform';
import type { Actor, Queries, Schema } from '../../platform';
import { isRegional } from './chartKeys';

export type StoredNote = Selectable<Schema['graph_notes']> & {
  user_name: string | null;
  /** The country whose figures it is on, unless they are of several or none. */
  sole_country: string | null;
  first_year: number | null;
  last_year: number | null;
};

const FROM_SOURCES = sql`from graph_note_sources as source where note_id = graph_notes.id`;
export const SOURCES = sql`select 1 ${FROM_SOURCES}`;
const IS_PUBLISHED = sql`(was_approved = 1 and exists (
  select 1 from submissions
  where submissions.country = source_country and submissions.year = source.year and status = 'approved'
))`;

const NOTES = sql<StoredNote>`(
  select graph_notes.*,
    (select name from users where users.id = user_id) as user_name,
    (select case when count(distinct source_country) = 1 then min(source_country) end ${FROM_SOURCES}) as sole_country,
    (select min(year) ${FROM_SOURCES}) as first_year,
    (select max(year) ${FROM_SOURCES}) as last_year
  from graph_notes
)`;

/** A note that names no source is for its author's country. */
export function selectVisible(
  db: Queries,
  actor: Actor,
): SelectQueryBuilder<
  Omit<Schema, 'graph_notes'> & { graph_notes: StoredNote },
  'graph_notes',
  StoredNote
> {
  const notes = db.selectFrom(NOTES.as('graph_notes')).selectAll() as unknown as ReturnType<
    typeof selectVisible
  >;
  if (can(actor, 'all_countries')) return notes;
  const own = actor.country ?? '';
  const isOpenToAll = can(actor, 'view_countrycomparison') ? IS_PUBLISHED : sql`false`;
  return notes
    .where(
      sql<SqlBool>`not exists (${SOURCES} and source_country <> ${own} and not ${isOpenToAll})`,
    )
    .where(sql<SqlBool>`(country = ${own} or exists (${SOURCES}))`);
}

/**
 * The country that may delete a note and print it. A note on one country's chart, by someone who
 * has no country, is that country's.
 */
export function ownerOf({ country, sole_country, chart }: StoredNote): string | null {
  return country ?? (isRegional(chart) ? null : sole_country);
}

export function toNote(actor: Actor, stored: StoredNote): GraphNote {
  const { id, note, chart, title, link, created_at, user_name } = stored;
  const can_delete = can(actor, 'delete_graphnoterecord') && reaches(actor, ownerOf(stored));
  return { id, note, chart, title, link, created_at, user_name: user_name ?? '', can_delete };
}
