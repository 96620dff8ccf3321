import * as z from 'zod';
import type { CallTable } from './call';
import { chartQuery, refusedFocus, sourceCounting, total } from './charts';
import { year } from './conventions';

const areaFigures = total
  .pick({
    ddd: true,
    did: true,
    access_share: true,
    coverage: true,
    months: true,
    estimated_share: true,
  })
  .extend({ name: z.string() });
export type AreaFigures = z.output<typeof areaFigures>;

export const regionalCountry = total.extend({
  iso3: z.string(),
  name: z.string(),
  iso_numeric: z.string().nullable().describe('The ISO 3166-1 number, by which atlases know it'),
  latitude: z.number(),
  longitude: z.number(),
  provinces: z
    .array(areaFigures)
    .describe("Those with antibacterials, each over the province's own population"),
});
export type RegionalCountry = z.output<typeof regionalCountry>;

const region = z.object({
  did: z.number().nullable().describe('Null where any of the countries lacks a population'),
  access_share: z
    .number()
    .nullable()
    .describe("Weighted by DID times population. Null where a country's AWaRe shares are unknown"),
  countries: z.array(regionalCountry).describe('Those that the figures cover, by name'),
});
export type Region = z.output<typeof region>;

export const regionalCalls = {
  'GET aggregate-data/provinces/': {
    summary: "A country's provinces in a year, each over its own population, highest DID first",
    query: chartQuery,
    reply: sourceCounting.extend({ results: z.array(areaFigures) }),
  },
  'GET aggregate-data/regional/': {
    summary: "A year's antibacterials in the region, and in each country and province of it",
    query: z.object({ reporting_year: year, ...refusedFocus }),
    reply: z.object({ region }),
  },
} satisfies CallTable;
