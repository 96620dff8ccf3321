import type { Population } from '@amc-portal/amc-core';
import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Schema {
    populations: {
      id: Generated<number>;
      country: string;
      year: number;
      sector: Population['sector'];
      level: Population['level'];
      atc_class: Population['atcClass'];
      province_id: number | null;
      population: number;
      version: Generated<number>;
    };
  }
}
