import * as z from 'zod';
import type { CallTable } from './call';
import { chartQuery, slice, sourceCounting } from './charts';
import { flag, levelCode, listOf, listQuery, sectorCode } from './conventions';

const ratio = z.number().nullable();

function byRoute<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ O: z.ZodArray<Item>; P: z.ZodArray<Item> }> {
  return z.object({ O: z.array(item), P: z.array(item) });
}

export const indicators = z.object({
  access_share: ratio,
  access_to_watch: ratio,
  oral_share: ratio,
  parenteral_share: ratio,
  broad_to_narrow: ratio.describe('In the community'),
  du75: byRoute(z.string()),
  du90: byRoute(z.string()),
  substances: byRoute(slice).describe(
    'Antibacterials, largest first, with their share of the route',
  ),
  levels: z.array(slice),
  strata: z.array(
    slice
      .omit({ name: true })
      .extend({ sector: sectorCode, level: levelCode, populations: z.array(z.number()) }),
  ),
  left_out: z
    .array(z.object({ code: z.string(), rows: z.int(), packages: z.number() }))
    .describe('Those that the total counts as left out'),
  left_out_share: ratio.describe('Of the packages under the same filters'),
  submit_reason: z
    .string()
    .nullable()
    .describe("Given when the year was submitted. For the country's own staff"),
});
export type Indicators = z.output<typeof indicators>;

export const tracedRow = z.object({
  id: z.int().describe('For aggregate-data/detail/'),
  label: z.string(),
  atc5: z.string(),
  route: z.string(),
  sector: sectorCode,
  packages: z.number(),
  ddd: z.number().nullable(),
  did: z.number().nullable(),
  left_out: z.string().nullable(),
});
export type TracedRow = z.output<typeof tracedRow>;

const traceQuery = chartQuery.extend(listQuery.omit({ ordering: true }).shape).extend({
  left_out: flag
    .default(false)
    .describe('The rows that a figure leaves out, in place of those that it counts'),
});
export type TraceQuery = z.output<typeof traceQuery>;

const sum = z.object({ packages: z.number(), ddd: z.number(), did: z.number().nullable() });

export const indicatorCalls = {
  'GET aggregate-data/indicators/': {
    summary: "A year's indicators and coverage, or null without figures",
    query: chartQuery,
    reply: sourceCounting.extend({ indicators: indicators.nullable() }),
  },
  'GET aggregate-data/trace/': {
    summary: 'The rows behind a figure, largest first. This page and `others` add up to `total`',
    query: traceQuery,
    reply: listOf(tracedRow).extend({ others: sum, total: sum, ...sourceCounting.shape }),
  },
} satisfies CallTable;
