import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Schema {
    entries: {
      id: Generated<number>;
      country: string;
      year: number;
      /** Null while it is an incomplete draft, which counts nowhere. */
      row_id: number | null;
      /** These two repeat a draft's fields, to be searched and ordered by. */
      label: string;
      atc5: string;
      /** What was typed, while it is a draft. A counted entry is its row. */
      fields_json: string;
      user_id: number;
      updated_at: string;
      version: Generated<number>;
    };
  }
}
