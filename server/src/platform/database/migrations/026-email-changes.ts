import type { Migration } from './migration';

export const emailChanges: Migration = ({ run }) =>
  run(`create table email_changes (
      user_id integer primary key references users (id),
      email text not null,
      hash text not null unique,
      expires_at text not null
    )`);
