import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Schema {
    /** A revoked link is deleted. */
    supplier_links: {
      id: Generated<number>;
      source_id: number;
      token_hash: string;
      created_at: string;
      expires_at: string;
    };
  }
}
