import * as z from 'zod';
import type { CallTable } from './call';
import { changeOf, countryCode, idParams, listOf, listQuery, timestamp } from './conventions';
import { inspectionForm } from './mappings';
import { linePart } from './reconciliation';

const whichLines = listQuery.pick({ page: true, page_size: true }).extend({
  part: linePart
    .optional()
    .describe("Without it, all of the table's sheet, titles and header included"),
});
export type WhichLines = z.output<typeof whichLines>;

export const fileLines = listOf(
  z.object({
    sheet: z.string().nullable(),
    row: z.int(),
    cells: z.array(z.string()).describe('The first 100, each cut at 200 characters'),
    is_header: z.boolean(),
    part: linePart.nullable().describe('Null where it holds no quantity, or cannot be judged yet'),
    reason: z.string().nullable().describe('Why it does not count, in words'),
  }),
).extend({ headers: z.array(z.string()).describe('As a mapping names the columns') });
export type FileLines = z.output<typeof fileLines>;

export const fileLinesForm = inspectionForm.extend(whichLines.shape);
export type FileLinesForm = z.output<typeof fileLinesForm>;

export const fileLineCalls = {
  'POST aggregate-data/hold-file/': {
    summary: 'Send a file once, for its sender to inspect, preview and store by its id',
    form: z.object({ aggregated_file: z.file(), country: countryCode }),
    reply: changeOf(
      z.object({ id: z.string(), name: z.string(), size: z.int(), expires_at: timestamp }),
    ),
  },
  'POST aggregate-data/file-lines/': {
    summary: "A page of a file's lines, each with what becomes of it. Stores nothing",
    form: fileLinesForm,
    reply: fileLines,
  },
  'GET aggregate-data/upload-lines/{id}/': {
    summary: "A page of an upload's lines, each with what became of it",
    params: idParams,
    query: whichLines,
    reply: fileLines,
  },
} satisfies CallTable;
