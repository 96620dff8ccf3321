import type { Migration } from './migration';

export const undoneUploads: Migration = ({ run }) =>
  run(
    'alter table uploads add column undone_at text',
    'alter table uploads add column undone_by integer references users (id)',
    'create index replaced_rows_upload on replaced_rows (upload_id)',
  );
