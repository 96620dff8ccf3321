import type { Generated } from 'kysely';

export interface CountryTables {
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
