import * as z from 'zod';
import type { CallTable } from './call';
import { changeOf, countryCode, flag, level, sector, year, monthList } from './conventions';
import { findingReport } from './findings';
import { deliveryFields, fileFields, mappingField, mappingUsed } from './mappings';
import { reconciliation } from './reconciliation';
import { skippedSales } from './sourceReports';
import { figureMonths, headline } from './submissions';
import { populationScope } from './population';
import { fileFormat } from './tables';
import { warningDecisions, warningReport } from './warnings';

export const uploadMode = z.enum(['append', 'supplement', 'replace']);
export type UploadMode = z.output<typeof uploadMode>;

export const uploadForm = fileFields.extend({
  country: countryCode,
  year: year.optional().describe('Without it, every year in the file'),
  mode: uploadMode.default('append').describe('supplement adds late lines to stored months'),
  ...deliveryFields.shape,
  sector: sector.optional().describe('For a file without that column'),
  level: level.optional().describe('For a file without that column'),
  decimal_mark: z.enum(['.', ',']).optional().describe('Without it, detected from the file'),
  mapping: mappingField.optional(),
  dry_run: flag.default(false),
  ...warningDecisions.shape,
});
export type UploadForm = z.output<typeof uploadForm>;

export const uploadTotal = z.object({
  year: z.int(),
  ddd: z.number(),
  did: z.number().nullable().describe('Null where a population is missing'),
  access_share: z.number().nullable(),
  ...figureMonths.shape,
  ...skippedSales.shape,
  rows: z.int(),
  left_out: z.int(),
  left_out_share: z.number().nullable().describe("Of the year's packages in the file, 0 to 1"),
  last_year: z
    .object({
      source: z.enum(['file', 'stored']),
      ddd: z.number().nullable(),
      did: z.number().nullable(),
      access_share: z.number().nullable(),
      ...figureMonths.shape,
    })
    .nullable()
    .describe('The year before: from the file where it is imported too, else as stored'),
  rows_kept: z.int().describe("Rows stored earlier for this year, which add to the file's"),
  rows_removed: z.int().describe('Rows stored earlier for this year, which a replace removes'),
  ddd_removed: z.number().describe('The antibacterial DDD that go with them'),
  removed_periods: z
    .array(z.object({ period: z.string(), months: monthList, rows: z.int(), ddd: z.number() }))
    .describe('The same, by the month, quarter or year of the rows'),
  year_before: headline.nullable().describe('The whole year as it is stored, if it has rows'),
  year_after: headline.describe('The whole year once the file is stored'),
});
export type UploadTotal = z.output<typeof uploadTotal>;

export const uploadResult = z.object({
  id: z.int().optional().describe('Absent in a dry run'),
  rows: z.int(),
  left_out: z.int().describe('Rows without a DDD'),
  totals: z.array(uploadTotal).describe("The file's antibacterials, by year"),
  reconciliation: reconciliation.describe('What becomes of every line'),
  replaced_files: z
    .array(z.object({ upload_id: z.int(), name: z.string(), rows: z.int() }))
    .describe('The earlier uploads from which a replace takes rows'),
  population_changes: z
    .array(populationScope.extend({ before: z.number().nullable(), after: z.number() }))
    .describe('Populations in the file that are new, or differ from the stored ones'),
  years_without_population: z.array(z.int()),
  sources: z
    .array(z.object({ name: z.string(), is_new: z.boolean() }))
    .describe("The file's sources. The unnamed one has an empty name"),
  index_in_file: z
    .int()
    .nullable()
    .describe("The year of the workbook's index, where rows are left out for want of it"),
  mapping_used: mappingUsed.optional().describe('Absent for a file with our headers'),
  is_example: z.boolean().describe('The file holds invented example rows'),
  is_extract: z.boolean().describe("The file is one of the portal's own extracts"),
  ...findingReport.shape,
  ...warningReport.shape,
});
export type UploadResult = z.output<typeof uploadResult>;

const exampleCountry = countryCode.optional().describe('Default: ATA, for which nobody reports');

export const layoutFile = fileFormat.extend({
  layout: z.enum(['products', 'substances']),
  content: z.enum(['template', 'example']).default('template'),
  country: exampleCountry,
});
export type LayoutFile = z.output<typeof layoutFile>;

export const uploadCalls = {
  'POST aggregate-data/create/': {
    summary: 'Check and store a consumption file, all or nothing',
    form: uploadForm,
    reply: changeOf(uploadResult),
  },
  'GET aggregate-data/example-file/': {
    summary: 'A small invented file to try the portal with',
    query: z.object({ country: exampleCountry }),
    reply: 'file',
  },
  'GET aggregate-data/layout-file/': {
    summary: 'The product or the substance table, empty or with invented rows',
    query: layoutFile,
    reply: 'file',
  },
  'POST aggregate-data/marked-file/': {
    summary: 'The same file with all its findings in a FINDINGS column. Stores nothing',
    form: uploadForm.omit({ fixes: true, dismissals: true }),
    reply: 'file',
  },
} satisfies CallTable;
