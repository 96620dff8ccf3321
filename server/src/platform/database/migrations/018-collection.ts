import type { Migration } from './migration';

export const collection: Migration = ({ run, id }) =>
  run(
    'alter table sources add column contact_name text',
    'alter table sources add column contact_email text',
    "alter table sources add column language text not null default 'en'",
    "alter table sources add column rhythm text not null default 'monthly'",
    'alter table sources add column due_day integer not null default 15',
    'alter table sources add column active_from text',
    'alter table sources add column active_until text',
    // 4095 is all twelve months.
    `update sources set rhythm = 'yearly' where id in (
      select source_id from deliveries
      join source_rows on source_rows.delivery_id = deliveries.id
      group by source_id having min(source_rows.months) = 4095
    )`,
    `create table reminders (
      ${id},
      source_id integer not null references sources (id) on delete cascade,
      year integer not null,
      months integer not null,
      sent_at text not null
    )`,
    'create index reminders_source on reminders (source_id, year)',
    `create table automatic_reminders (
      country text primary key references countries (iso3) on delete cascade
    )`,
  );
