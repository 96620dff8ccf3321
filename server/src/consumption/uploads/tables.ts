import type { Level, Sector } from '@amc-portal/amc-core';
import type { UploadMode } from '@amc-portal/shared-sdk/contract';
import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Schema {
    uploads: {
      id: Generated<number>;
      country: string;
      file_id: number;
      user_id: number;
      created_at: string;
      mode: UploadMode;
      layout: string;
      /** The form's fields and the mapping with which the file was read. */
      options_json: string;
      years_json: string;
      row_count: number;
      left_out: number;
      finding_counts_json: string;
      /** Every finding, as gzipped JSON. */
      findings_gzip: Buffer;
      /** An undone upload keeps its file and findings, and has no rows. */
      undone_at: string | null;
      undone_by: number | null;
      reconciliation_json: string | null;
    };
    /** What became of each line of an upload, as gzipped JSON. */
    upload_lines: { upload_id: number; lines_gzip: Buffer };
    /** What a supplier sent. It counts for nothing here, and keeps its content only while it waits. */
    supplier_files: {
      id: Generated<number>;
      country: string;
      source_id: number;
      handle: string;
      kind: 'file' | 'nil';
      name: string;
      /** `2023-01/2023-03`. */
      months: string;
      year: number | null;
      sector: Sector | null;
      level: Level | null;
      state: 'waiting' | 'accepted' | 'returned';
      reason: string | null;
      created_at: string;
      content: Buffer | null;
    };
    held_files: {
      id: Generated<number>;
      handle: string;
      user_id: number;
      country: string;
      name: string;
      expires_at: string;
      content: Buffer;
    };
  }
}
