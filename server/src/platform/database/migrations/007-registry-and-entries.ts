import type { Migration } from './migration';

export const registryAndEntries: Migration = ({ run, id }) =>
  run(
    `create table registry_products (
      ${id},
      country text not null references countries (iso3),
      product_id text not null,
      label text not null,
      atc5 text not null,
      product_json text not null,
      version integer not null default 1,
      unique (country, product_id)
    )`,
    `create table entries (
      ${id},
      country text not null references countries (iso3),
      year integer not null,
      row_id integer unique references source_rows (id),
      label text not null,
      atc5 text not null,
      fields_json text not null,
      user_id integer not null references users (id),
      updated_at text not null,
      version integer not null default 1
    )`,
    'create index entries_country on entries (country, year)',
  );
