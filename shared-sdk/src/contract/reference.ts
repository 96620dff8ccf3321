import * as z from 'zod';
import type { CallTable } from './call';
import { changeOf, detailOf, idParams, listOf, listQuery, timestamp } from './conventions';
import { changeReport, dryRun, lineChange, tableChange } from './tables';

export const edition = z.object({
  id: z.int().describe('Each change to the reference tables makes the next edition'),
  index_year: z.int().describe('The year of the ATC/DDD index'),
  is_starter: z
    .boolean()
    .describe('True for an edition of the starter table, the short selection of the first release'),
  source: z.enum(['starter', 'shipped', 'workbook', 'upload', 'edit']),
  user_name: z.string().nullable(),
  created_at: timestamp,
});
export type Edition = z.output<typeof edition>;

export const editionSummary = edition.extend({
  tables: z.record(z.string(), tableChange.omit({ unchanged: true })),
});
export type EditionSummary = z.output<typeof editionSummary>;

export const workbookImport = changeReport.extend({
  index_year: z.int(),
  replaced_index_year: z.int().describe('The year of the index in force before the import'),
  tables: z.record(z.string(), tableChange).describe('By table: atc, ddd, aware, …'),
});
export type WorkbookImport = z.output<typeof workbookImport>;

export const referenceCalls = {
  'GET data-upload/edition/': {
    summary: 'The edition of the reference tables that is in force',
    reply: detailOf(
      edition.extend({
        changes_since_import: z
          .int()
          .describe('Edits and table uploads since the last workbook, or the start'),
      }),
    ),
  },
  'GET data-upload/edition-list/': {
    summary: 'Every edition, newest first: who changed how much, and when',
    query: listQuery,
    reply: listOf(editionSummary),
  },
  'GET data-upload/edition-detail/{id}/': {
    summary: 'What an edition changed',
    params: idParams,
    reply: detailOf(editionSummary.extend({ lines: z.array(lineChange) })),
  },
  'GET data-upload/reference-tables/': {
    summary: 'All the tables in force, for pickers and for calculating in the browser',
    reply: detailOf(
      z.object({ edition_id: z.int(), tables: z.record(z.string(), z.array(z.looseObject({}))) }),
    ),
  },
  'POST data-upload/workbook-upload/': {
    summary: "Replace the reference tables with those in WHO's workbook, as a new edition",
    form: dryRun.extend({ workbook_file: z.file() }),
    reply: changeOf(workbookImport),
  },
} satisfies CallTable;
