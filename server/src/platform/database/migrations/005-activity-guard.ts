import type { Migration } from './migration';

const REFUSAL = `'The activity log cannot be changed'`;

const POSTGRES_GUARD = [
  `create function refuse_activity_change() returns trigger language plpgsql
    as $$ begin raise exception ${REFUSAL}; end $$`,
  `create trigger activity_guard before update or delete or truncate on activity
    for each statement execute function refuse_activity_change()`,
];

const SQLITE_GUARD = ['update', 'delete'].map(
  (event) => `create trigger activity_no_${event} before ${event} on activity
    begin select raise(abort, ${REFUSAL}); end`,
);

export const activityGuard: Migration = ({ run, isPostgres }) =>
  run(
    ...(isPostgres ? POSTGRES_GUARD : SQLITE_GUARD),
    'create index activity_time on activity (created_at, id)',
    'create index activity_user on activity (user_email, id)',
    'create index activity_kind on activity (kind, id)',
  );
