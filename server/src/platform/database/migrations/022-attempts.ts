import type { Migration } from './migration';

export const attempts: Migration = ({ run }) =>
  run(
    `create table attempts (
      key text primary key,
      request text not null,
      run text not null,
      sealed_reply text,
      expires_at text not null
    )`,
    'create index attempts_expiry on attempts (expires_at)',
  );
