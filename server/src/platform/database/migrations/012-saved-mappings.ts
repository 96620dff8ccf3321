import type { Migration } from './migration';

export const savedMappings: Migration = ({ run, id }) =>
  run(
    `create table saved_mappings (
      ${id},
      country text not null references countries (iso3) on delete cascade,
      signature text not null,
      file_name text not null,
      headers_json text not null,
      mapping_json text not null,
      updated_at text not null
    )`,
    'create index saved_mappings_country on saved_mappings (country)',
    `create table skipped_labels (
      ${id},
      country text not null references countries (iso3) on delete cascade,
      label text not null,
      created_at text not null
    )`,
    'create index skipped_labels_country on skipped_labels (country)',
  );
