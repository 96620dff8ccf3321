import type { Migration } from './migration';

export const accounts: Migration = ({ run, id }) =>
  run(
    `create table countries (
      ${id},
      iso3 text not null unique,
      iso2 text not null,
      name text not null,
      latitude double precision not null,
      longitude double precision not null,
      version integer not null default 1
    )`,
    `create table provinces (
      ${id},
      country text not null references countries (iso3),
      name text not null,
      code text,
      version integer not null default 1,
      unique (country, name),
      unique (country, code)
    )`,
    `create table roles (
      ${id},
      name text not null unique,
      version integer not null default 1
    )`,
    `create table role_permissions (
      role_id integer not null references roles (id) on delete cascade,
      code text not null,
      primary key (role_id, code)
    )`,
    `create table users (
      ${id},
      email text not null unique,
      name text not null,
      password_hash text,
      role_id integer not null references roles (id),
      country text references countries (iso3),
      is_active integer not null default 1,
      created_at text not null,
      version integer not null default 1
    )`,
    `create table sessions (
      ${id},
      user_id integer not null references users (id),
      refresh_hash text not null unique,
      expires_at text not null
    )`,
    'create index sessions_user on sessions (user_id)',
    `create table access_tokens (
      hash text primary key,
      session_id integer not null references sessions (id) on delete cascade,
      expires_at text not null
    )`,
    'create index access_tokens_session on access_tokens (session_id)',
    `create table activity (
      ${id},
      created_at text not null,
      user_id integer references users (id),
      user_email text,
      country text,
      kind text not null,
      action text not null,
      subject text not null,
      before_json text,
      after_json text
    )`,
    'create index activity_country on activity (country, id)',
  );
