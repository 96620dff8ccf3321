import * as z from 'zod';
import type { CallTable } from './call';
import { countryCode, level, sector, textLine, wholeNumber, year } from './conventions';
import { skippedSales } from './sourceReports';
import { figureMonths, submissionStatus } from './submissions';

export const scope = z
  .string()
  .trim()
  .regex(/^(antibacterials|all|[A-Za-z](\d\d([A-Za-z]([A-Za-z](\d\d)?)?)?)?)$/)
  .describe('antibacterials, all, or an ATC prefix such as J01');

export const codeList = textLine(2000)
  .toUpperCase()
  .transform((text) => text.split(',').map((code) => code.trim()))
  .describe('Codes of slices, joined by commas');

export const lineFilters = z.object({
  scope: scope.default('antibacterials'),
  sector: sector.optional(),
  care_level: level.optional(),
  atc: codeList.optional(),
  roa: codeList.optional(),
  aware: codeList.optional(),
});
export type LineFilters = z.output<typeof lineFilters>;

const refused = z.string().optional().describe('Refused: this call cannot be narrowed by it');
export const refusedFocus = { province: refused, source: refused };

export const sourceCounting = z.object({
  is_source_counted: z
    .boolean()
    .optional()
    .describe('With `source`. False where some of these DDD are no part of the national figures'),
});

const seriesQuery = lineFilters.extend({
  province: textLine(300)
    .min(1)
    .optional()
    .describe('A name or code. DID goes over its own population'),
  source: textLine(300)
    .min(1)
    .optional()
    .describe(
      "A name, or - for the unnamed source: its DDD, and its part of the DID. For the country's own staff",
    ),
  input_country: countryCode.optional().describe("Default: the caller's country"),
});
export type SeriesQuery = z.output<typeof seriesQuery>;

export const chartQuery = seriesQuery.extend({
  reporting_year: year.optional().describe('Default: the latest year with figures'),
});
export type ChartQuery = z.output<typeof chartQuery>;

export const slice = z.object({
  code: z.string(),
  name: z.string(),
  ddd: z.number(),
  did: z.number().nullable().describe('Null where a population is missing'),
  share: z
    .number()
    .nullable()
    .describe('From 0 to 1: by DID, or by DDD where a population is missing'),
});
export type Slice = z.output<typeof slice>;

export const total = z.object({
  year: z.int().nullable(),
  ddd: z.number().nullable().describe('Null, like every figure here, where there is no data'),
  did: z.number().nullable(),
  packages: z.number().nullable(),
  access_share: z.number().nullable(),
  ...figureMonths.shape,
  ...skippedSales.shape,
  market_coverage: z.number().describe('The least sum of market shares behind the figure, or 1'),
  province_share: z
    .number()
    .describe('The least part of the people whose provinces reported, or 1'),
  is_aware_unknown: z
    .boolean()
    .describe('Over 5% have no known AWaRe group, so there are no AWaRe shares'),
  left_out: z
    .int()
    .describe(
      'Rows without a DDD that the filters may cover. Under the scope antibacterials, of any class',
    ),
  status: submissionStatus.nullable(),
  coverage: z
    .array(z.string())
    .describe('What the figure covers, of PUB/C, PUB/H, PRI/C and PRI/H'),
  is_population_missing: z.boolean(),
  has_example_data: z.boolean().describe('The figures include invented example rows'),
  is_part_year: z
    .boolean()
    .describe('The year lacks months for some source, sector and level, whatever the filters'),
  index_year: z.int().nullable(),
  edition_id: z.int().nullable(),
  is_older_edition: z.boolean().describe('The reference tables have changed since the calculation'),
  is_outdated: z.boolean().describe('It is locked, and a recalculation would move it'),
  is_starter_index: z.boolean(),
  ...sourceCounting.shape,
});
export type Total = z.output<typeof total>;

const monthFigure = z.object({
  period: z.string().describe('Such as 2023-01'),
  ddd: z.number().nullable().describe('Null where no source has reported the month on its own'),
  did: z.number().nullable().describe("Over the month's days and the sources that reported it"),
  access_share: z.number().nullable(),
  aware: z.array(slice).describe('Empty without antibacterials, or where the shares are unknown'),
  lacks_source: z
    .boolean()
    .describe("The figure lacks one of the year's sources, in some sector, level or province"),
  missing_sources: z
    .array(z.string())
    .nullable()
    .describe("For the country's own staff. Empty text is the unnamed source"),
});
export type MonthFigure = z.output<typeof monthFigure>;

const chartFilters = z.object({
  provinces: z.array(z.string()),
  sources: z
    .array(z.string())
    .describe("For the country's own staff. Empty text is the unnamed source"),
});
export type ChartFilters = z.output<typeof chartFilters>;

export const chartCalls = {
  'GET aggregate-data/total/': {
    summary: "A country's total for a year",
    query: chartQuery,
    reply: z.object({ total }),
  },
  'GET aggregate-data/trend/': {
    summary: "A country's total for each year with figures, oldest first",
    query: seriesQuery,
    reply: z.object({
      trend_data: z.array(total.extend({ year: z.int(), aware: z.array(slice) })),
    }),
  },
  'GET aggregate-data/atc/': {
    summary: 'Consumption by ATC group. DDD that were reported for a wider group are in no slice',
    query: chartQuery.extend({ level: wholeNumber(2, 5).default(3) }),
    reply: sourceCounting.extend({ atc_data: z.array(slice) }),
  },
  'GET aggregate-data/roa/': {
    summary: 'Consumption by route. The code - is for DDD without one',
    query: chartQuery,
    reply: sourceCounting.extend({ roa_data: z.array(slice) }),
  },
  'GET aggregate-data/aware/': {
    summary: 'Consumption of antibacterials by AWaRe group',
    query: chartQuery,
    reply: sourceCounting.extend({ data: z.array(slice) }),
  },
  'GET aggregate-data/monthly/': {
    summary: "A year's twelve months beside the year before's, or none without monthly data",
    query: chartQuery,
    reply: sourceCounting.extend({
      results: z.array(monthFigure.extend({ last_year: monthFigure.nullable() })),
    }),
  },
  'GET aggregate-data/chart-filters/': {
    summary: "The provinces and sources to which the caller can narrow a country's charts",
    query: seriesQuery.pick({ input_country: true }),
    reply: chartFilters,
  },
  'GET aggregate-data/data-submitted-year/': {
    summary: 'The years with figures that the caller may see, newest first',
    query: z.object({ country: countryCode.optional(), ...refusedFocus }),
    reply: z.object({ results: z.array(z.int()) }),
  },
  'GET aggregate-data/countries-with-data/': {
    summary: 'The countries with figures that the caller may see, last changed first',
    reply: z.object({
      results: z.array(z.object({ iso3: z.string(), name: z.string(), years: z.array(z.int()) })),
    }),
  },
} satisfies CallTable;
