import * as z from 'zod';
import type { CallTable } from './call';
import { atcClassCode, countryCode, levelCode, listOf, sectorCode } from './conventions';

/** What a population is narrowed to. Null narrows nothing. */
export const populationScope = z.object({
  year: z.int(),
  sector: sectorCode.nullable(),
  level: levelCode.nullable(),
  antimicrobial_class: atcClassCode.nullable(),
});

export const populationCalls = {
  'GET glass-data/population-gaps/': {
    summary: 'The years with data that lack a population, and so have no DID',
    query: z.object({ country: countryCode.optional() }),
    reply: listOf(z.object({ country: z.string(), year: z.int() })),
  },
} satisfies CallTable;
