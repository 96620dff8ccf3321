import type { TableName } from '@amc-portal/amc-core';
import type { Generated } from 'kysely';
import type { Bit } from '../../platform';

declare module '../../platform/database/schema' {
  interface Schema {
    /** The one with the highest id is in force. */
    editions: {
      id: Generated<number>;
      index_year: number;
      is_starter: Bit;
      source: 'starter' | 'shipped' | 'workbook' | 'upload' | 'edit';
      user_id: number | null;
      created_at: string;
    };
    /**
     * A line belongs to the editions from `from_edition` up to, but not including, `until_edition`.
     * A change ends one version and adds the next under the same `record_id`.
     */
    reference_lines: {
      record_id: number;
      table_name: TableName;
      line_json: string;
      from_edition: number;
      until_edition: number | null;
    };
  }
}
