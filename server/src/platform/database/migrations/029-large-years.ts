import type { Migration } from './migration';

/** Both tables only repeat what others hold, and `settleYears` fills them. */
export const largeYears: Migration = ({ run, bytes }) =>
  run(
    `create table packed_deliveries (
      delivery_id integer primary key references deliveries (id) on delete cascade,
      layout_json text not null,
      numbers ${bytes} not null
    )`,
    `create table source_lines (
      submission_id integer not null references submissions (id),
      delivery_id integer not null references deliveries (id) on delete cascade,
      months integer not null,
      level text not null,
      kind text not null,
      atc5 text not null,
      route text not null,
      am_class text not null,
      aware text,
      left_out text,
      ddd double precision not null,
      packages double precision not null,
      quantity double precision not null,
      record_count integer not null,
      row_count integer not null,
      example_count integer not null
    )`,
    'create index source_lines_submission on source_lines (submission_id, atc5)',
    'create index source_lines_delivery on source_lines (delivery_id)',
    'alter table submissions add column terms_digest text',
  );
