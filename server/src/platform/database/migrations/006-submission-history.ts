import type { Migration } from './migration';

export const submissionHistory: Migration = ({ run, id }) =>
  run(
    'alter table submissions add column revision integer not null default 0',
    'alter table submissions add column rows_recalculated integer not null default 0',
    `create table submission_events (
      ${id},
      submission_id integer not null references submissions (id),
      action text not null,
      reason text,
      user_id integer not null references users (id),
      created_at text not null,
      before_json text not null,
      after_json text not null,
      earlier_lines_json text
    )`,
    'create index submission_events_submission on submission_events (submission_id)',
  );
