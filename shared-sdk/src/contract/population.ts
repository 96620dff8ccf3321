import { z } from 'zod';
import type { CallTable } from './call';
import {
  atcClass,
  atcClassCode,
  changeOf,
  countryCode,
  id,
  level,
  levelCode,
  sector,
  sectorCode,
  textLine,
  wholeNumber,
  year,
} from './conventions';

const MAX_POPULATION = 10_000_000_000;

/** What a population is narrowed to. Null narrows nothing. */
export const coverage = z.object({
  year: z.int(),
  sector: sectorCode.nullable(),
  level: levelCode.nullable(),
  antimicrobial_class: atcClassCode.nullable(),
});

export const population = coverage.extend({
  id: z.int(),
  country: z.string(),
  province: z.string().nullable(),
  population: z.number(),
});
export type PopulationRecord = z.output<typeof population>;

export const populationInput = z.object({
  country: countryCode,
  year,
  population: z.union([z.number().positive().max(MAX_POPULATION), wholeNumber(1, MAX_POPULATION)]),
  sector: sector.nullish(),
  level: level.nullish(),
  antimicrobial_class: atcClass.nullish(),
  province: z
    .union([id, textLine(200).min(1)])
    .nullish()
    .describe('Its id, name or ISO 3166-2 code'),
});
export type PopulationInput = z.output<typeof populationInput>;

export const populationCalls = {
  'POST glass-data/population-create/': {
    summary: "Add a population. The most specific one is a stratum's denominator",
    body: populationInput,
    reply: changeOf(population),
  },
} satisfies CallTable;
