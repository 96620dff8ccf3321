import type { Migration } from './migration';

export const accountSecurity: Migration = ({ run, id, bytes }) =>
  run(
    'alter table users add column is_two_step integer not null default 0',
    `create table profile_pictures (
      user_id integer primary key references users (id),
      key text not null unique,
      content_type text not null,
      content ${bytes} not null
    )`,
    `create table one_time_codes (
      ${id},
      user_id integer not null references users (id),
      purpose text not null,
      challenge_hash text unique,
      code_hash text not null,
      tries_left integer not null,
      created_at text not null,
      expires_at text not null,
      unique (user_id, purpose)
    )`,
    `create table password_proofs (
      user_id integer primary key references users (id),
      purpose text not null,
      hash text not null unique,
      expires_at text not null
    )`,
    `create table throttles (
      key text primary key,
      account_hash text,
      count integer not null,
      expires_at text not null
    )`,
    'create index throttles_expiry on throttles (expires_at)',
    `create table mail_queue (
      ${id},
      recipient text not null,
      subject text not null,
      text_body text not null,
      html_body text not null,
      attempts integer not null default 0,
      last_error text,
      created_at text not null,
      next_attempt_at text not null,
      expires_at text not null
    )`,
  );
