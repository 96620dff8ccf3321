import * as z from 'zod';
import type { CallTable } from './call';
import { chartQuery, slice, sourceCounting, total } from './charts';
import { levelCode, sectorCode, year, monthList } from './conventions';

const changeQuery = chartQuery
  .omit({ reporting_year: true })
  .extend({ from_year: year.describe('Before to_year'), to_year: year });
export type ChangeQuery = z.output<typeof changeQuery>;

const changeParts = z.object({
  volume: z.number().describe('More or less of what both years have'),
  new: z.number().describe('Products that only to_year counts'),
  gone: z.number().describe('Products that only from_year counts'),
  population: z.number(),
  coverage: z
    .number()
    .describe(
      'Sources, months, strata, classes and provinces that only one year has, and market shares',
    ),
  revision: z.number().describe("from_year under to_year's edition, less from_year under its own"),
});

const substanceChange = z.object({
  atc5: z.string(),
  name: z.string(),
  did_from: z.number(),
  did_to: z.number(),
  parts: changeParts,
});

const productChange = z.object({
  label: z.string(),
  atc5: z.string(),
  product_id_from: z.string().nullable(),
  product_id_to: z.string().nullable(),
  part: z.enum(['volume', 'new', 'gone']),
  ddd_from: z.number().describe("Within what both years cover, under to_year's edition"),
  ddd_to: z.number(),
  did: z.number().describe('What it adds to its part'),
});

const coverageChange = z.object({
  cause: z
    .enum(['source', 'months', 'reach', 'class', 'stratum', 'province', 'unsplit'])
    .describe(
      'reach: market shares, or the part of the people that reported. unsplit: a total of which the other year has only a part, or that part',
    ),
  year: z.int().describe('The year that reports it'),
  sector: sectorCode.nullable(),
  level: levelCode.nullable(),
  province: z.string().nullable(),
  atc_classes: z.array(z.string()),
  source: z
    .string()
    .nullable()
    .describe("For the country's own staff. Empty for the unnamed source"),
  months: monthList.describe('For the cause months: those that cannot be compared'),
  did: z.number(),
});

const explainedChange = z.object({
  parts: changeParts.describe('In DID. They add up to to.did less from.did'),
  substances: z.array(substanceChange).describe('Largest change first'),
  products: z
    .object({
      count: z.int(),
      results: z.array(productChange).describe('The 200 with the largest effect'),
      others_did: z.number(),
    })
    .nullable()
    .describe("Null for a caller who may not see the country's rows"),
  coverage: z.array(coverageChange),
  part_years: z.array(z.int()).describe('The years that lack months'),
  has_substance_rows: z.boolean().describe('Some volume belongs to no product'),
  is_only_one_by_province: z.boolean().describe('So a missing province would count as volume'),
});
export type ExplainedChange = z.output<typeof explainedChange>;

const yearTotal = total.extend({ year: z.int() });

const yearChange = z.object({
  from: yearTotal,
  to: yearTotal,
  obstacles: z
    .array(z.object({ year: z.int(), reason: z.enum(['no_data', 'population_missing']) }))
    .describe('Why a year has no DID'),
  change: explainedChange.nullable().describe('Null where there is an obstacle'),
});
export type YearChange = z.output<typeof yearChange>;

const comparedFigures = z.object({
  year: z.int(),
  ddd: z.number(),
  did: z.number().nullable(),
  access_share: z.number().nullable(),
});

const likeForLike = sourceCounting.extend({
  months: monthList.describe('The months that are compared'),
  from: comparedFigures,
  to: comparedFigures,
  change: z
    .number()
    .nullable()
    .describe('In DID, or in DDD where a population is missing: -0.023 is a fall of 2.3%'),
  plain_change: z.number().nullable().describe('The same between the two totals'),
  differences: z
    .array(z.enum(['sources', 'months', 'strata', 'edition']))
    .describe('What was left out or restated to compare like with like'),
});
export type LikeForLike = z.output<typeof likeForLike>;

const accessGap = z.object({
  year: z.int(),
  target: z.number(),
  access_share: z.number(),
  is_met: z.boolean(),
  is_by_did: z
    .boolean()
    .describe('Strata have different denominators, so the DDD to move are weighted'),
  ddd_to_move: z.number().describe('To Access from the other groups, with the total unchanged'),
  ddd_to_spare: z.number().describe('What could leave Access before the target is missed'),
  total_ddd: z.number(),
  access_ddd: z.number(),
  watch_ddd: z.number(),
  unclassified_ddd: z.number(),
  watch: z.array(slice).describe('Substances, largest first, with their share of Watch'),
});
export type AccessGap = z.output<typeof accessGap>;

export const explanationCalls = {
  'GET aggregate-data/change/': {
    summary: "The change in a country's DID between two years, split into its parts",
    query: changeQuery,
    reply: yearChange,
  },
  'GET aggregate-data/like-for-like/': {
    summary: 'A year against the year before, in what both have. Null where they share nothing',
    query: chartQuery,
    reply: z.object({ like_for_like: likeForLike.nullable() }),
  },
  'GET aggregate-data/access-gap/': {
    summary: 'The distance from 70% Access, or null without antibacterials. Not clinical advice',
    query: chartQuery,
    reply: sourceCounting.extend({ access_gap: accessGap.nullable() }),
  },
} satisfies CallTable;
