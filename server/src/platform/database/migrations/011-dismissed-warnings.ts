import type { Migration } from './migration';

export const dismissedWarnings: Migration = ({ run }) =>
  run(
    `create table dismissed_warnings (
      submission_id integer not null references submissions (id) on delete cascade,
      warning_key text not null,
      subject text not null,
      reason text not null,
      user_id integer not null references users (id),
      created_at text not null,
      primary key (submission_id, warning_key)
    )`,
  );
