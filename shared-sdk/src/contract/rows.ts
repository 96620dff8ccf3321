import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  detailOf,
  flag,
  id,
  idList,
  idParams,
  levelCode,
  listOf,
  listQuery,
  sector,
  sectorCode,
  textLine,
  timestamp,
  year,
} from './conventions';
import { edition } from './reference';
import { counting } from './sourceReports';
import { submissionStatus } from './submissions';

export const batchRowFilters = z.object({
  search: listQuery.shape.search,
  input_country: countryCode.optional(),
  reporting_year: year.optional(),
  upload: id.optional(),
  sector: sector.optional(),
  atc: textLine(7)
    .toUpperCase()
    .regex(/^[A-Z0-9]*$/)
    .optional()
    .describe('An ATC code, or the start of one'),
  left_out: flag.optional().describe('Only the rows without a DDD, or only the others'),
});
export type BatchRowFilters = z.output<typeof batchRowFilters>;

export const batchRow = z.object({
  id: z.int(),
  country: z.string(),
  year: z.int(),
  status: submissionStatus,
  is_locked: z.boolean(),
  upload_id: z.int().nullable().describe('Null for a single entry'),
  file_name: z.string().nullable(),
  sheet: z.string().nullable(),
  sheet_row: z.int().nullable(),
  kind: z.enum(['product', 'substance']),
  product_id: z.string().nullable(),
  label: z.string().nullable(),
  atc5: z.string().describe('As the file gave it'),
  current_atc5: z.string().describe('The code under which it counts'),
  route: z.string(),
  sector: sectorCode,
  province: z.string().nullable(),
  source: z.string().describe('Empty for the unnamed source'),
  period: z.string().describe('Such as 2023, 2023-Q1, 2023-03 or 2023-01/2023-09'),
  levels: z.array(levelCode).describe('The levels that count'),
  packages: z.number().nullable().describe('At the levels that count'),
  ddd: z.number().nullable().describe('Null where it is left out, or no level counts'),
  left_out: z.string().nullable().describe('The code of the finding that says why'),
});
export type BatchRow = z.output<typeof batchRow>;

export const rowLevel = z.object({
  level: levelCode,
  packages: z.number().nullable().describe('Null is an empty cell'),
  quantity: z.number().nullable().describe("As the file gave it, in the row's quantity_unit"),
  reported_ddd: z.number().nullable(),
  is_counted: z.boolean(),
  replaced_by: z.string().nullable().describe('The file that took this level over'),
  ddd: z.number().nullable(),
  counting,
  days: z.int().describe('The days that its source has reported'),
  population: z.number().nullable(),
  did: z.number().nullable(),
});
export type RowLevel = z.output<typeof rowLevel>;

const amount = z.object({ value: z.number(), unit: z.string() }).nullable();

export const rowDetail = batchRow.extend({
  salt: z.string().nullable(),
  combination: z.string().nullable(),
  packsize: z.number().nullable(),
  strength: z.number().nullable(),
  strength_unit: z.string().nullable(),
  concentration_volume: z.number().nullable(),
  volume: z.number().nullable(),
  atc_version: z.int().nullable(),
  quantity_unit: z.string().describe('packages, or what the file counted in their place'),
  details: z.record(z.string(), z.string()).describe('Columns that are only stored'),
  aware: z.string().nullable(),
  content: amount,
  dose: amount,
  factor: z.number().nullable(),
  ddd_per_unit: z.number().nullable().describe('Per package, or per reported DDD'),
  by_level: z.array(rowLevel),
  edition: edition.pick({ id: true, index_year: true, is_starter: true }),
  entry_id: z.int().nullable(),
  user_name: z.string().nullable().describe('Who uploaded or typed it'),
  stored_at: timestamp.nullable(),
});
export type RowDetail = z.output<typeof rowDetail>;

export const rowDeletion = z.object({
  deleted: z.int().describe('In a dry run, how many would go'),
  skipped: z.int().describe('Matching rows in locked years'),
  locked_years: z.array(z.int()),
});
export type RowDeletion = z.output<typeof rowDeletion>;

export const rowCalls = {
  'GET aggregate-data/list/': {
    summary: 'Uploaded rows that have not been replaced',
    query: listQuery.extend(batchRowFilters.shape),
    reply: listOf(batchRow),
  },
  'GET aggregate-data/detail/{id}/': {
    summary: 'An uploaded or typed row with each step of its calculation, as a list of one',
    params: idParams,
    reply: detailOf(z.array(rowDetail)),
  },
  'POST aggregate-data/bulk-delete/': {
    summary: 'Delete uploaded rows, all or none',
    body: z.object({ ids: idList }),
    reply: changeOf(rowDeletion.pick({ deleted: true })),
  },
  'DELETE aggregate-data/delete-all/': {
    summary: "Delete one country's uploaded rows that match the filters, except in locked years",
    query: batchRowFilters.extend({
      dry_run: flag.default(false),
      count: z.coerce
        .number()
        .int()
        .min(0)
        .optional()
        .describe(
          'The number that a dry run gave as `deleted`. If it has changed, nothing is deleted',
        ),
    }),
    reply: changeOf(rowDeletion),
  },
} satisfies CallTable;
