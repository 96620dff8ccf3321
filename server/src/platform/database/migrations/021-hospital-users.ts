import type { Migration } from './migration';

export const hospitalUsers: Migration = ({ run }) =>
  run('alter table users add column hospital_id integer references sources (id)');
