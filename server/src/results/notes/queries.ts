import type { GraphNote, NoteQuery } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import type { Selectable, SelectQueryBuilder, SqlBool } from 'kysely';
import { can, found, reaches, readPage } from '../../platform';
import type { Actor, Page, Queries, Schema } from '../../platform';

export type StoredNote = Selectable<Schema['graph_notes']> & { user_name: string | null };

const SOURCES = sql`select 1 from graph_note_sources as source where note_id = graph_notes.id`;
const IS_PUBLISHED = sql`(was_approved = 1 and exists (
  select 1 from submissions
  where submissions.country = source_country and submissions.year = source.year and status = 'approved'
))`;

/** Whether a note's chart was narrowed to a source. `IS_ON_SOURCE` asks the same of a stored one. */
export function isOnSource(link: string): boolean {
  return /[?&]source=/i.test(link);
}
const IS_ON_SOURCE = sql`(lower(link) like '%?source=%' or lower(link) like '%&source=%')`;

/** A note that names no source is for its author's country. */
function selectVisible(
  db: Queries,
  actor: Actor,
): SelectQueryBuilder<Schema, 'graph_notes', StoredNote> {
  const notes = db
    .selectFrom('graph_notes')
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('users').select('name').whereRef('users.id', '=', 'user_id').as('user_name'),
    );
  if (can(actor, 'all_countries')) return notes;
  const own = actor.country ?? '';
  const isOpenToAll = can(actor, 'view_countrycomparison') ? IS_PUBLISHED : sql`false`;
  return notes
    .where(
      sql<SqlBool>`not exists (${SOURCES} and source_country <> ${own} and not ${isOpenToAll})`,
    )
    .where(sql<SqlBool>`(country = ${own} or exists (${SOURCES}))`);
}

export function toNote(actor: Actor, stored: StoredNote): GraphNote {
  const can_delete = can(actor, 'delete_graphnoterecord') && reaches(actor, stored.country);
  return { ...stored, user_name: stored.user_name ?? '', can_delete };
}

export async function findNote(db: Queries, actor: Actor, id: number): Promise<StoredNote> {
  return found(await selectVisible(db, actor).where('id', '=', id).executeTakeFirst());
}

export async function listNotes(
  db: Queries,
  actor: Actor,
  query: NoteQuery,
): Promise<Page<GraphNote>> {
  const { chart, input_country, reporting_year } = query;
  let notes = selectVisible(db, actor);
  if (chart) notes = notes.where('chart', '=', chart);
  if (query.for_report) notes = notes.where(sql<SqlBool>`not ${IS_ON_SOURCE}`);
  if (input_country) {
    notes = notes.where(
      sql<SqlBool>`exists (${SOURCES}) and not exists (${SOURCES} and source_country <> ${input_country})`,
    );
  }
  if (reporting_year)
    notes = notes.where(sql<SqlBool>`exists (${SOURCES} and year = ${reporting_year})`);
  const { count, results } = await readPage(notes, query, {
    search: ['note', 'title'],
    orderings: { created_at: 'id', title: 'title', user_name: 'user_name' },
    defaultOrdering: '-created_at',
    tieBreaker: 'id',
  });
  return { count, results: results.map((stored) => toNote(actor, stored)) };
}
