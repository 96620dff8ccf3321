import type { Migration } from './migration';

export const sourcesAndProducts: Migration = ({ run, id }) =>
  run(
    `create table sources (
      ${id},
      country text not null references countries (iso3) on delete cascade,
      name text not null,
      kind text,
      counts_nationally integer not null default 0,
      merged_into integer references sources (id) on delete cascade,
      version integer not null default 1,
      unique (country, name)
    )`,
    `create table deliveries (
      ${id},
      submission_id integer not null references submissions (id) on delete cascade,
      source_id integer not null references sources (id),
      upload_id integer references uploads (id),
      is_nil integer not null default 0,
      sector text not null,
      province_id integer references provinces (id),
      levels text not null,
      total_months integer not null,
      community_months integer not null,
      hospital_months integer not null
    )`,
    'create index deliveries_submission on deliveries (submission_id)',
    'create index deliveries_upload on deliveries (upload_id)',
    `create table replaced_months (
      upload_id integer not null references uploads (id),
      delivery_id integer not null references deliveries (id) on delete cascade,
      level text not null,
      months integer not null,
      primary key (delivery_id, upload_id, level)
    )`,
    `create table skipped_sales (
      ${id},
      delivery_id integer not null references deliveries (id) on delete cascade,
      level text not null,
      months integer not null,
      label text not null,
      line_count integer not null,
      quantity double precision not null,
      is_out_of_scope integer not null,
      replaced_by integer references uploads (id)
    )`,
    'create index skipped_sales_delivery on skipped_sales (delivery_id)',
    `create table market_shares (
      ${id},
      source_id integer not null references sources (id) on delete cascade,
      year integer not null,
      sector text,
      level text,
      share double precision not null check (share > 0 and share <= 1)
    )`,
    `create table tier_choices (
      ${id},
      country text not null references countries (iso3) on delete cascade,
      year integer not null,
      sector text,
      level text,
      tier text not null
    )`,
    `create table pinned_bases (
      submission_id integer primary key references submissions (id) on delete cascade,
      basis_json text not null
    )`,
    `create table products (
      ${id},
      country text not null references countries (iso3) on delete cascade,
      origin text not null,
      version integer not null default 1
    )`,
    'create index products_country on products (country)',
    `create table product_versions (
      ${id},
      registry_id integer not null references products (id) on delete cascade,
      is_current integer not null,
      from_month text,
      corrected_to integer,
      product_id text not null,
      label text not null,
      atc5 text not null,
      route text not null,
      salt text,
      combination text,
      packsize double precision not null,
      strength double precision not null,
      strength_unit text not null,
      concentration_volume double precision,
      volume double precision,
      details_json text
    )`,
    'create index product_versions_product on product_versions (registry_id)',
    `create table period_lines (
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
    'create index period_lines_submission on period_lines (submission_id, atc5)',
    'create index period_lines_delivery on period_lines (delivery_id)',
    ...[
      'delivery_id integer references deliveries (id)',
      'version_id integer references product_versions (id)',
      'next_version_id integer references product_versions (id)',
      'months integer not null default 4095',
      'line_mark text',
      'quantity_unit text',
      'total_quantity double precision',
      'community_quantity double precision',
      'hospital_quantity double precision',
    ].map((column) => `alter table source_rows add column ${column}`),
    ...[
      'reported_months integer not null default 4095',
      'market_coverage double precision not null default 1',
      'province_share double precision not null default 1',
    ].map((column) => `alter table summary_lines add column ${column}`),
    ...[
      'is_unsettled integer not null default 0',
      'is_outdated integer not null default 0',
      'is_shared_by_ddd integer not null default 0',
      'skipped_lines integer not null default 0',
      'skipped_share double precision not null default 0',
    ].map((column) => `alter table submissions add column ${column}`),
    'update submissions set is_unsettled = 1, is_shared_by_ddd = 1',
  );
