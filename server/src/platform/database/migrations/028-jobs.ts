import type { Migration } from './migration';

export const jobs: Migration = ({ run }) =>
  run(
    `create table jobs (
      id text primary key,
      server text not null,
      owner text,
      caller_id text,
      view_json text not null,
      is_cancelled integer not null,
      expires_at text not null
    )`,
  );
