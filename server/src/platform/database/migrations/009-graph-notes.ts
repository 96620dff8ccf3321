import type { Migration } from './migration';

export const graphNotes: Migration = ({ run, id }) =>
  run(
    `create table graph_notes (
      ${id},
      country text references countries (iso3),
      user_id integer not null references users (id),
      created_at text not null,
      chart text not null,
      title text not null,
      note text not null,
      link text not null,
      figures_json text not null
    )`,
    `create table graph_note_sources (
      note_id integer not null references graph_notes (id) on delete cascade,
      source_country text not null,
      year integer not null,
      was_approved integer not null,
      primary key (note_id, source_country, year)
    )`,
  );
