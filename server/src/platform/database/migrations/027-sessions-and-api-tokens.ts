import type { Migration } from './migration';

export const sessionsAndApiTokens: Migration = ({ run, id, isPostgres }) => {
  // Until now a session ended exactly 15 days after its sign-in.
  const signedInAt = isPostgres
    ? `to_char(expires_at::timestamp - interval '15 days', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`
    : `strftime('%Y-%m-%dT%H:%M:%fZ', expires_at, '-15 days')`;
  return run(
    "alter table sessions add column created_at text not null default ''",
    "alter table sessions add column last_used_at text not null default ''",
    'alter table sessions add column address text',
    'alter table sessions add column user_agent text',
    `update sessions set created_at = ${signedInAt}, last_used_at = ${signedInAt}`,
    `create table api_tokens (
      ${id},
      user_id integer not null references users (id),
      name text not null,
      hash text not null unique,
      permissions_json text not null,
      created_at text not null,
      expires_at text not null,
      last_used_at text,
      address text
    )`,
    'create index api_tokens_user on api_tokens (user_id)',
    'alter table activity add column api_token text',
  );
};
