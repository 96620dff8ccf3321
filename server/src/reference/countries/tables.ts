import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Schema {
    countries: {
      id: Generated<number>;
      iso3: string;
      iso2: string;
      name: string;
      latitude: number;
      longitude: number;
      version: Generated<number>;
    };
  }
}
