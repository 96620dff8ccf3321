import type { Migration } from './migration';

export const brands: Migration = ({ run, id }) =>
  run(
    `create table brands (
      ${id},
      country text not null references countries (iso3) on delete cascade,
      name text not null,
      ingredients text not null,
      scope text not null,
      substance text,
      is_corrected integer not null,
      version integer not null default 1
    )`,
    'create index brands_country on brands (country, name)',
  );
