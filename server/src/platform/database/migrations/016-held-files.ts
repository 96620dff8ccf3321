import type { Migration } from './migration';

export const heldFiles: Migration = ({ run, id, bytes }) =>
  run(
    `create table held_files (
      ${id},
      handle text not null unique,
      user_id integer not null references users (id) on delete cascade,
      country text not null,
      name text not null,
      expires_at text not null,
      content ${bytes} not null
    )`,
    'alter table uploads add column reconciliation_json text',
    `create table upload_lines (
      upload_id integer primary key references uploads (id),
      lines_gzip ${bytes} not null
    )`,
  );
