import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  detailOf,
  idParams,
  listOf,
  listQuery,
  timestamp,
  year,
} from './conventions';
import { findingReport } from './findings';
import { reconciliation } from './reconciliation';
import { uploadMode } from './uploads';

export const uploadListQuery = listQuery.extend({
  input_country: countryCode.optional(),
  reporting_year: year.optional(),
});
export type UploadListQuery = z.output<typeof uploadListQuery>;

export const uploadRecord = z.object({
  id: z.int(),
  country: z.string(),
  file_name: z.string(),
  user_name: z.string(),
  created_at: timestamp,
  mode: uploadMode,
  sources: z.array(z.string()).describe('The unnamed source has an empty name'),
  layout: z.string(),
  years: z.array(z.int()),
  rows: z.int().describe('As uploaded'),
  rows_remaining: z.int().describe('Neither deleted nor replaced since'),
  left_out: z.int().describe('As uploaded'),
  finding_counts: findingReport.shape.finding_counts,
  reconciliation: reconciliation.nullable().describe('As uploaded. Null where none was kept'),
  undone_at: timestamp.nullable(),
  undone_by: z.string().nullable(),
});
export type UploadRecord = z.output<typeof uploadRecord>;

export const uploadUndoing = z.object({
  removed: z.int(),
  restored: z.int().describe('Earlier rows that count again, in whole or in part'),
});
export type UploadUndoing = z.output<typeof uploadUndoing>;

export const uploadHistoryCalls = {
  'GET aggregate-data/upload-data-detail/': {
    summary: 'The uploads, newest first, undone ones too',
    query: uploadListQuery,
    reply: listOf(uploadRecord),
  },
  'GET aggregate-data/upload-findings/{id}/': {
    summary: 'What the checks found when the file was uploaded',
    params: idParams,
    reply: detailOf(findingReport),
  },
  'GET aggregate-data/upload-findings-export/{id}/': {
    summary: "All of an upload's findings, as CSV",
    params: idParams,
    reply: 'file',
  },
  'GET aggregate-data/upload-file/{id}/': {
    summary: 'The file as it was uploaded',
    params: idParams,
    reply: 'file',
  },
  'POST aggregate-data/upload-undo/{id}/': {
    summary: "Remove an upload's rows and give back what it replaced. Its populations stay",
    params: idParams,
    reply: changeOf(uploadUndoing),
  },
} satisfies CallTable;
