import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  deleted,
  detailOf,
  flag,
  idList,
  idParams,
  listOf,
  listQuery,
  timestamp,
  version,
  year,
} from './conventions';
import { findingReport } from './findings';
import { typedProduct, typedValue } from './registry';
import { submissionStatus } from './submissions';

export const entryStatus = z.enum(['incomplete', ...submissionStatus.options]);
export type EntryStatus = z.output<typeof entryStatus>;

export const entryFields = typedProduct.extend({
  source: typedValue.describe('A name. Without it, the unnamed source'),
  period: typedValue.describe(
    'Such as 2023-03, 2023-Q1 or 2023-01/2023-06. Without it, the whole year',
  ),
  sector: typedValue,
  province: typedValue,
  total_packages: typedValue,
  community_packages: typedValue,
  hospital_packages: typedValue,
});
export type EntryFields = z.output<typeof entryFields>;

const entryInput = entryFields.extend({
  country: countryCode.optional().describe("Default: the caller's"),
  year,
  is_draft: flag.default(false).describe('Keep it as it is, unchecked and uncounted'),
});
const entryEdit = entryInput.omit({ country: true }).extend({ year: year.optional(), version });
export type EntryInput = z.output<typeof entryInput>;
export type EntryEdit = z.output<typeof entryEdit>;

export const entry = entryFields.extend({
  id: z.int(),
  version: z.int(),
  country: z.string(),
  year: z.int(),
  submission_status: entryStatus,
  is_locked: z.boolean(),
  row_id: z.int().nullable().describe('Its row, whose detail has the calculation'),
  ddd_per_package: z.number().nullable(),
  ddd: z.number().nullable(),
  left_out: z.string().nullable(),
  user_name: z.string(),
  updated_at: timestamp,
});
export type Entry = z.output<typeof entry>;

const entryQuery = listQuery.extend({
  input_country: countryCode.optional(),
  reporting_year: year.optional(),
  submission_status: z
    .string()
    .transform((text) => text.split(','))
    .pipe(z.array(entryStatus))
    .optional()
    .describe('Joined by commas'),
});
export type EntryQuery = z.output<typeof entryQuery>;

const savedEntry = changeOf(entry.extend(findingReport.shape));

export const entryCalls = {
  'GET glass-data/glass-form-list/': {
    summary: 'The single entries',
    query: entryQuery,
    reply: listOf(entry),
  },
  'GET glass-data/glass-form-detail/{id}/': {
    summary: 'One entry',
    params: idParams,
    reply: detailOf(entry),
  },
  'POST glass-data/glass-form-create/': {
    summary: "Add one product's packages for a year",
    body: entryInput,
    reply: savedEntry,
  },
  'PUT glass-data/glass-form-update/{id}/': {
    summary: 'Change the fields that are sent',
    params: idParams,
    body: entryEdit,
    reply: savedEntry,
  },
  'POST glass-data/glass-form-delete/': {
    summary: 'Delete entries: all of them, or none',
    body: z.object({ ids: idList }),
    reply: deleted,
  },
} satisfies CallTable;
