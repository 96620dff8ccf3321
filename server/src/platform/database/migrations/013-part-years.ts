import type { Migration } from './migration';

export const partYears: Migration = ({ run }) =>
  run('alter table submissions add column is_part_year integer not null default 0');
