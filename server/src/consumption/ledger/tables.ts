import type {
  Level,
  Narrowing,
  QuantityUnit,
  Rhythm,
  RowResult,
  Sector,
  SourceKind,
  SaleRow,
  Tier,
} from '@amc-portal/amc-core';
import type { Language } from '@amc-portal/shared-sdk/contract';
import type { Generated } from 'kysely';
import type { Bit } from '../../platform';

// Only this feature writes these tables. Every `months` is a set with a bit for each month.

/** A row as its file gave it. Its source is its delivery's, and its product a version of the registry's. */
export interface SaleColumns {
  kind: SaleRow['kind'];
  sheet: string | null;
  sheet_row: number | null;
  line_mark: string | null;
  months: number;
  sector: Sector;
  province_id: number | null;
  /** The levels that count, as letters: `CH`. */
  levels: string;
  total_packages: number | null;
  community_packages: number | null;
  hospital_packages: number | null;
  /** Null where the file counted packages. */
  quantity_unit: QuantityUnit | null;
  total_quantity: number | null;
  community_quantity: number | null;
  hospital_quantity: number | null;
  /** These four are what the reference tables are asked about, for either kind of row. */
  atc5: string;
  route: string;
  salt: string | null;
  combination: string | null;
  version_id: number | null;
  /** Only what the row says otherwise than its product. */
  details_json: string | null;
  total_ddd: number | null;
  community_ddd: number | null;
  hospital_ddd: number | null;
  atc_version: number | null;
}

/** What its submission's edition makes of it. */
export interface ResultColumns {
  current_atc5: string;
  am_class: RowResult['amClass'];
  aware: RowResult['aware'];
  left_out: RowResult['leftOut'];
  content: number | null;
  content_unit: string | null;
  dose: number | null;
  dose_unit: string | null;
  factor: number | null;
  ddd_per_unit: number | null;
}

/**
 * `registry`: a user put it there. `data`: a file or an entry brought it, and it is listed while it
 * has rows. `removed`: a user deleted it, and only its rows still know it.
 */
export type ProductOrigin = 'registry' | 'data' | 'removed';

declare module '../../platform/database/schema' {
  interface Schema {
    sources: {
      id: Generated<number>;
      country: string;
      /** Empty for the unnamed source. */
      name: string;
      kind: SourceKind | null;
      counts_nationally: Generated<Bit>;
      /** Its name finds that source. Locked years may still point at it. */
      merged_into: number | null;
      contact_name: string | null;
      contact_email: string | null;
      language: Generated<Language>;
      rhythm: Generated<Rhythm>;
      due_day: Generated<number>;
      /** Months, such as `2023-01`. */
      active_from: string | null;
      active_until: string | null;
      version: Generated<number>;
    };
    /** What one file, entry or nil report states for a source, sector and province. */
    deliveries: {
      id: Generated<number>;
      submission_id: number;
      source_id: number;
      upload_id: number | null;
      is_nil: Bit;
      sector: Sector;
      province_id: number | null;
      /** The levels that it stated, whether or not months are left of them. */
      levels: string;
      total_months: number;
      community_months: number;
      hospital_months: number;
    };
    source_rows: SaleColumns &
      ResultColumns & {
        id: Generated<number>;
        submission_id: number;
        delivery_id: number;
        /** Null for a typed entry. */
        upload_id: number | null;
        /** The version that it takes at its next calculation. A locked year's rows wait here. */
        next_version_id: Generated<number | null>;
        /** A later upload took all its levels. It is kept so that the upload can be undone. */
        is_replaced: Generated<Bit>;
      };
    /** What an upload took from earlier rows and deliveries, so that it can be given back. */
    replaced_rows: { upload_id: number; row_id: number; levels: string };
    replaced_months: { upload_id: number; delivery_id: number; level: Level; months: number };
    skipped_sales: {
      id: Generated<number>;
      delivery_id: number;
      level: Level;
      months: number;
      label: string;
      line_count: number;
      quantity: number;
      is_out_of_scope: Bit;
      replaced_by: Generated<number | null>;
    };
    /** The summary of each delivery's rows, by period. The year's summary is made from these. */
    period_lines: Pick<ResultColumns, 'am_class' | 'aware' | 'left_out'> & {
      submission_id: number;
      delivery_id: number;
      months: number;
      level: Level;
      kind: SaleRow['kind'];
      atc5: string;
      route: string;
      ddd: number;
      packages: number;
      quantity: number;
      record_count: number;
      row_count: number;
      example_count: number;
    };
    /**
     * The period lines of a substance, summed over the periods and deliveries of each source, sector
     * and province. A line points at the first of them. A substance has all its lines here, or none.
     */
    source_lines: Schema['period_lines'];
    /** A delivery's current rows again, as columns of numbers. */
    packed_deliveries: { delivery_id: number; layout_json: string; numbers: Buffer };
    market_shares: Narrowing & {
      id: Generated<number>;
      source_id: number;
      year: number;
      share: number;
    };
    tier_choices: Narrowing & { id: Generated<number>; country: string; year: number; tier: Tier };
    /** A locked year's `YearBasis`, with the sources' ids for their names. */
    pinned_bases: { submission_id: number; basis_json: string };
    products: {
      id: Generated<number>;
      country: string;
      origin: ProductOrigin;
      version: Generated<number>;
    };
    product_versions: {
      id: Generated<number>;
      registry_id: number;
      /** The one that the registry shows. */
      is_current: Bit;
      from_month: string | null;
      corrected_to: Generated<number | null>;
      product_id: string;
      label: string;
      atc5: string;
      route: string;
      salt: string | null;
      combination: string | null;
      packsize: number;
      strength: number;
      strength_unit: string;
      concentration_volume: number | null;
      volume: number | null;
      details_json: string | null;
    };
  }
}
