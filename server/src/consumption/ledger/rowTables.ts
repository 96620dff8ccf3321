import type { RowResult, Sector, SourceRow } from '@amc-portal/amc-core';
import type { Generated } from 'kysely';
import type { Bit } from '../../platform';

/** A row as its file gave it. */
export interface SourceColumns {
  kind: SourceRow['kind'];
  sheet: string | null;
  sheet_row: number | null;
  sector: Sector;
  province_id: number | null;
  /** The levels that count, as letters: `CH`. */
  levels: string;
  total_packages: number | null;
  community_packages: number | null;
  hospital_packages: number | null;
  atc5: string;
  route: string;
  salt: string | null;
  combination: string | null;
  product_id: string | null;
  label: string | null;
  packsize: number | null;
  strength: number | null;
  strength_unit: string | null;
  concentration_volume: number | null;
  volume: number | null;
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

declare module '../../platform/database/schema' {
  interface Schema {
    source_rows: SourceColumns &
      ResultColumns & {
        id: Generated<number>;
        submission_id: number;
        /** Null for a typed entry. */
        upload_id: number | null;
        /** A later upload took all its levels. It is kept so that the upload can be undone. */
        is_replaced: Generated<Bit>;
      };
  }
}
