import * as z from 'zod';
import type { CallTable } from './call';
import { codeList, lineFilters, refusedFocus, scope, slice, total } from './charts';
import { countryCode, year } from './conventions';

export const comparisonQuery = lineFilters.omit({ atc: true }).extend({
  countries: codeList
    .pipe(z.array(countryCode))
    .optional()
    .describe('ISO 3166-1 alpha-3, comma-joined. Default: all that the caller may see'),
  years: codeList
    .pipe(z.array(z.string().pipe(year as z.ZodType<number, string>)))
    .optional()
    .describe('Comma-joined. Default: all'),
  atc3: codeList.optional(),
  ...refusedFocus,
});
export type ComparisonQuery = z.output<typeof comparisonQuery>;

export const comparedYear = total.extend({
  country: z.string(),
  country_name: z.string(),
  year: z.int(),
  aware: z.array(slice),
});
export type ComparedYear = z.output<typeof comparedYear>;

export const comparisonCalls = {
  'GET aggregate-data/did-comparision/': {
    summary: 'The total of each country and year that the caller may see, by country, then year',
    query: comparisonQuery,
    reply: z.object({ comparison_data: z.array(comparedYear) }),
  },
  'GET aggregate-data/atc3-list/': {
    summary: 'The ATC level 3 groups in the figures that the caller may see',
    query: z.object({ scope: scope.default('all'), ...refusedFocus }),
    reply: z.object({ atc3_values: z.array(z.object({ code: z.string(), name: z.string() })) }),
  },
} satisfies CallTable;
