import type { GraphNote, NoteQuery } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import type { SqlBool } from 'kysely';
import { found, readPage } from '../../platform';
import type { Actor, Page, Queries } from '../../platform';
import { filtersOf } from './chartKeys';
import { isForReport } from './reportNotes';
import { selectVisible, SOURCES, toNote } from './visibleNotes';
import type { StoredNote } from './visibleNotes';
import { readVisibleSubmissions } from '../charts/visibleSubmissions';

export async function findNote(db: Queries, actor: Actor, id: number): Promise<StoredNote> {
  return found(await selectVisible(db, actor).where('id', '=', id).executeTakeFirst());
}

export async function listNotes(
  db: Queries,
  actor: Actor,
  query: NoteQuery,
): Promise<Page<GraphNote>> {
  const { chart, link, for_report, input_country, reporting_year } = query;
  let notes = selectVisible(db, actor);
  if (chart) notes = notes.where('chart', '=', chart);
  if (input_country) notes = notes.where('sole_country', '=', input_country);
  if (reporting_year)
    notes = notes.where(sql<SqlBool>`exists (${SOURCES} and year = ${reporting_year})`);
  if (link || for_report) {
    const years = for_report ? await readVisibleSubmissions(db, actor, {}) : [];
    const isInReport = (note: StoredNote): boolean => {
      const country = note.sole_country ?? '';
      const year = reporting_year ?? note.last_year ?? 0;
      const fromYear = years.findLast((one) => one.country === country && one.year < year)?.year;
      return isForReport(note, { country, year, fromYear });
    };
    const ids = (await notes.execute())
      .filter((note) => !link || filtersOf(note) === filtersOf({ chart: note.chart, link }))
      .filter((note) => !for_report || isInReport(note))
      .map(({ id }) => id);
    if (ids.length === 0) return { count: 0, results: [] };
    notes = notes.where('id', 'in', ids);
  }
  const { count, results } = await readPage(notes, query, {
    search: ['note', 'title', 'user_name'],
    times: ['created_at'],
    orderings: { created_at: 'id', title: 'title', user_name: 'user_name' },
    defaultOrdering: '-created_at',
    tieBreaker: 'id',
  });
  return { count, results: results.map((stored) => toNote(actor, stored)) };
}
