import type { Migration } from './migration';

export const hospitalActivity: Migration = ({ run, id }) =>
  run(
    `create table hospital_activity (
      ${id},
      source_id integer not null references sources (id) on delete cascade,
      year integer not null,
      months integer not null,
      patient_days double precision,
      admissions double precision,
      unique (source_id, year, months)
    )`,
  );
