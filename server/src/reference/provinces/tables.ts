import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Schema {
    provinces: {
      id: Generated<number>;
      country: string;
      name: string;
      /** ISO 3166-2, where the province has one. */
      code: string | null;
      version: Generated<number>;
    };
  }
}
