import { z } from 'zod';
import type { CallTable } from './call';
import { changeOf, detailOf, flag, timestamp } from './conventions';
import { findingReport } from './findings';

export const edition = z.object({
  id: z.int(),
  index_year: z.int().describe('The year of the ATC/DDD index'),
  is_starter: z.boolean().describe("True until WHO's full index is imported"),
  created_at: timestamp,
});
export type Edition = z.output<typeof edition>;

export const tableChange = z.object({
  added: z.int(),
  changed: z.int(),
  unchanged: z.int(),
  removed: z.int(),
});
export type TableChange = z.output<typeof tableChange>;

export const workbookImport = z.object({
  index_year: z.int(),
  ...tableChange.shape,
  tables: z.record(z.string(), tableChange).describe('By table: atc, ddd, aware, …'),
  ...findingReport.shape,
});
export type WorkbookImport = z.output<typeof workbookImport>;

export const referenceCalls = {
  'GET data-upload/edition/': {
    summary: 'The edition of the reference tables that is in force',
    reply: detailOf(edition),
  },
  'POST data-upload/workbook-upload/': {
    summary: "Replace the reference tables with those in WHO's workbook, as a new edition",
    form: z.object({ workbook_file: z.file(), dry_run: flag.default(false) }),
    reply: changeOf(workbookImport),
  },
} satisfies CallTable;
