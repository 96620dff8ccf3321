import type { Generated } from 'kysely';

export interface ProvinceTables {
  provinces: {
    id: Generated<number>;
    country: string;
    name: string;
    /** ISO 3166-2, where the province has one. */
    code: string | null;
    version: Generated<number>;
  };
}
