import * as z from 'zod';
import type { CallTable } from './call';
import { countryCode, detailOf, flag, monthList, timestamp, year } from './conventions';
import { findingReport } from './findings';
import { submissionStatus } from './submissions';

export const glassDetail = z.enum(['product', 'substance']);
export type GlassDetail = z.output<typeof glassDetail>;

const consents = z.object({
  estimate_year: flag
    .default(false)
    .describe("Scale each source's packages from the days that it reported to 365"),
  accept_differences: flag
    .default(false)
    .describe("Download although the file will not give the portal's figures"),
});
export type WhoConsents = z.output<typeof consents>;

export const whoGap = z.object({
  code: z.string(),
  message: z.string(),
  severity: z.enum(['error', 'warning']).describe('An error refuses the download'),
  lifted_by: consents.keyof().nullable().describe('The field that lifts the error, if one does'),
});
export type WhoGap = z.output<typeof whoGap>;

const whoFigures = z.object({
  year: z.int(),
  status: submissionStatus,
  edition_id: z.int(),
  index_year: z.int(),
  ddd: z.number().describe('Antibacterials'),
  did: z.number().nullable(),
  is_estimated: z.boolean().describe('Packages were scaled up to a whole year'),
});
export type WhoFigures = z.output<typeof whoFigures>;

export const whoDownload = whoFigures.extend({
  id: z.int(),
  created_at: timestamp,
  user: z.string().nullable(),
  file: z.enum(['workbook', 'glass']),
  file_name: z.string(),
  is_current: z.boolean().describe("The year's figures have not changed since"),
});
export type WhoDownload = z.output<typeof whoDownload>;

export const whoReadiness = z.object({
  country: z.string(),
  year: z.int(),
  status: submissionStatus.nullable().describe('Null where the year has no data'),
  is_draft: z.boolean().describe('Not approved: the files say that they are drafts'),
  index_year: z.int().nullable(),
  ddd: z.number().nullable().describe("The portal's antibacterials"),
  did: z.number().nullable(),
  months: monthList,
  products: z.int(),
  workbook: z.object({ gaps: z.array(whoGap) }),
  glass: z.object({ detail: glassDetail, gaps: z.array(whoGap), ...findingReport.shape }),
  downloads: z.array(whoDownload).describe('The last 20, newest first'),
});
export type WhoReadiness = z.output<typeof whoReadiness>;

const detail = glassDetail
  .optional()
  .describe("Default: the blank's; without one, product unless the year holds reported DDD");

const whoWorkbookForm = consents.extend({
  workbook_file: z.file(),
  country: countryCode,
  years: z
    .string()
    .transform((text): (string | number)[] => text.split(','))
    .pipe(z.array(year).min(1).max(30))
    .describe('Comma-joined'),
});
export type WhoWorkbookForm = z.output<typeof whoWorkbookForm>;

const glassFileForm = consents.extend({
  workbook_file: z.file().optional(),
  country: countryCode,
  year,
  detail,
});
export type GlassFileForm = z.output<typeof glassFileForm>;

export const whoFileCalls = {
  'GET exports/who-readiness/': {
    summary: "What a year's files for WHO would hold, what stands in their way, and past downloads",
    query: z.object({ country: countryCode, year, detail }),
    reply: detailOf(whoReadiness),
  },
  'POST exports/who-workbook/': {
    summary: "Fill a copy of WHO's workbook with products, packages, availability and population",
    form: whoWorkbookForm,
    reply: 'file',
  },
  'POST exports/glass-file/': {
    summary: "Fill GLASS's blank, or without one give its blocks as plain sheets",
    form: glassFileForm,
    reply: 'file',
  },
} satisfies CallTable;
