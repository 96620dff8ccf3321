import * as z from 'zod';
import type { CallTable } from './call';
import { refusedFocus, scope } from './charts';
import { countryCode, year } from './conventions';

function commaJoined<Item>(item: z.ZodType<Item, string | number>): z.ZodType<Item[], string> {
  return z
    .string()
    .transform((text): (string | number)[] => text.split(',').filter((part) => part.trim()))
    .pipe(z.array(item).max(300));
}

const extractQuery = z.object({
  countries: commaJoined(countryCode as z.ZodType<string, string | number>)
    .optional()
    .describe('ISO 3166-1 alpha-3, comma-joined. Default: all that the caller may extract'),
  years: commaJoined(year).optional().describe('Comma-joined. Default: all'),
  scope: scope.default('all'),
  detail: z
    .enum(['substance', 'product'])
    .default('substance')
    .describe("Products need view_glassproductdata, and are for the caller's own country"),
  ...refusedFocus,
});
export type ExtractQuery = z.output<typeof extractQuery>;

const extractCount = z.object({
  rows: z.int().describe('The lines of the file, without its header'),
  left_out: z
    .int()
    .describe('Stored rows without a DDD. Only the product level lists them, with their cause'),
  fits_xlsx: z.boolean(),
  is_provisional: z.boolean().describe('Some of the years are not approved'),
  is_population_missing: z.boolean(),
  has_example_data: z.boolean(),
  is_part_year: z.boolean().describe('Some of the years lack months'),
});
export type ExtractCount = z.output<typeof extractCount>;

export const extractCalls = {
  'GET glass-data/aggregated-data-export/': {
    summary: 'Consumption by substance or by product, as CSV or xlsx',
    query: extractQuery.extend({ format: z.enum(['csv', 'xlsx']).default('csv') }),
    reply: 'file',
  },
  'GET glass-data/aggregated-data-count/': {
    summary: 'What an extract would hold',
    query: extractQuery,
    reply: z.object({ data: extractCount }),
  },
} satisfies CallTable;
