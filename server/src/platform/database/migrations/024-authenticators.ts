import type { Migration } from './migration';

export const authenticators: Migration = ({ run }) =>
  run(
    'alter table roles add column requires_authenticator integer not null default 0',
    `create table authenticators (
      user_id integer primary key references users (id),
      sealed_key text not null,
      last_step integer not null
    )`,
    `create table authenticator_setups (
      user_id integer primary key references users (id),
      sealed_key text not null,
      expires_at text not null
    )`,
    `create table recovery_codes (
      user_id integer not null references users (id),
      hash text not null,
      primary key (user_id, hash)
    )`,
  );
