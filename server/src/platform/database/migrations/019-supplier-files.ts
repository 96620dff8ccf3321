import type { Migration } from './migration';

export const supplierFiles: Migration = ({ run, id, bytes }) =>
  run(
    `create table supplier_links (
      ${id},
      source_id integer not null references sources (id) on delete cascade,
      token_hash text not null unique,
      created_at text not null,
      expires_at text not null
    )`,
    `create table supplier_files (
      ${id},
      country text not null,
      source_id integer not null references sources (id) on delete cascade,
      handle text not null unique,
      kind text not null,
      name text not null,
      months text not null,
      year integer,
      sector text,
      level text,
      state text not null,
      reason text,
      created_at text not null,
      content ${bytes}
    )`,
    'create index supplier_files_state on supplier_files (country, state)',
  );
