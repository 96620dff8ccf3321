import type { GraphNote, NewNote } from '@amc-portal/shared-sdk/contract';
import { ApiError, assertCountry, change, insertMany, now, reaches, toBit } from '../../platform';
import type { Actor, Database } from '../../platform';
import { assertSeesSources } from '../charts/focus';
import { readVisibleSubmissions } from '../charts/visibleSubmissions';
import { isOnSource, isRegional } from './chartKeys';
import { findNote } from './queries';
import { ownerOf, toNote } from './visibleNotes';

// The log is read by people who may not see a note's figures, so it gets neither those nor the words.

/** The title of a source's chart names the source. */
function subjectOf({ title, chart, link }: Pick<NewNote, 'title' | 'chart' | 'link'>): string {
  return isOnSource(link) ? chart : title;
}

/** Who works for all countries writes on one country's chart in that country's name. */
function countryOf(actor: Actor, chart: string, sources: NewNote['sources']): string | null {
  const [only, other] = new Set(sources.map(({ country }) => country));
  return only && !other && !isRegional(chart) && reaches(actor, only) ? only : actor.country;
}

export function addNote(
  database: Database,
  actor: Actor,
  { sources, figures, ...words }: NewNote,
): Promise<GraphNote> {
  return change(database, actor, async ({ trx, log }) => {
    const isSecret = isOnSource(words.link);
    if (isSecret) for (const { country } of sources) assertSeesSources(actor, country);
    const visible = await readVisibleSubmissions(trx, actor, {});
    const approved = new Set(
      visible
        .filter(({ status }) => status === 'approved')
        .map(({ country, year }) => `${country} ${year}`),
    );
    const distinct = [
      ...new Map(sources.map((source) => [`${source.country} ${source.year}`, source])),
    ];
    if (distinct.some(([key, { country }]) => !approved.has(key) && !reaches(actor, country))) {
      throw new ApiError(403, 'country_not_permitted');
    }
    const owner = countryOf(actor, words.chart, sources);
    const { id } = await trx
      .insertInto('graph_notes')
      .values({
        ...words,
        figures_json: JSON.stringify(figures),
        country: owner,
        user_id: actor.id,
        created_at: now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await insertMany(trx, 'graph_note_sources', distinct, ([key, { country, year }]) => ({
      note_id: id,
      source_country: country,
      year,
      was_approved: toBit(approved.has(key) && !isSecret),
    }));
    log({
      kind: 'note',
      action: 'create',
      subject: subjectOf(words),
      country: owner,
      after: { id },
    });
    return toNote(actor, await findNote(trx, actor, id));
  });
}

export function deleteNotes(database: Database, actor: Actor, ids: number[]): Promise<number> {
  return change(database, actor, async ({ trx, log }) => {
    const distinct = new Set(ids);
    for (const id of distinct) {
      const note = await findNote(trx, actor, id);
      const country = ownerOf(note);
      assertCountry(actor, country);
      await trx.deleteFrom('graph_notes').where('id', '=', id).execute();
      log({ kind: 'note', action: 'delete', subject: subjectOf(note), country, before: { id } });
    }
    return distinct.size;
  });
}
