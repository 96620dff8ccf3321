import type { Migration } from './migration';

export const initialPasswords: Migration = ({ run }) =>
  run(
    'alter table users add column has_initial_password integer not null default 0',
    'alter table users add column password_expires_at text',
  );
