import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Schema {
    saved_mappings: {
      id: Generated<number>;
      country: string;
      /** The `signatureAt` of the header row. A country has one mapping for each. */
      signature: string;
      file_name: string;
      headers_json: string;
      /** A `KeptMapping`. */
      mapping_json: string;
      updated_at: string;
    };
    skipped_labels: {
      id: Generated<number>;
      country: string;
      label: string;
      created_at: string;
    };
  }
}
