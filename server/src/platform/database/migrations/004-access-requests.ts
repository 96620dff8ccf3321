import type { Migration } from './migration';

export const accessRequests: Migration = ({ run, id }) =>
  run(
    `create table access_requests (
      ${id},
      email text not null unique,
      name text not null,
      country text not null,
      reason text not null,
      created_at text not null
    )`,
  );
