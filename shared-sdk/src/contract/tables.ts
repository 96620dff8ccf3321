import * as z from 'zod';
import type { Call } from './call';
import {
  changeOf,
  countryCode,
  detailOf,
  flag,
  idList,
  idParams,
  listOf,
  listQuery,
  textLine,
  version,
  wholeNumber,
  year,
} from './conventions';
import { findingReport } from './findings';
import { yearEffect } from './submissions';
import { TABLE_CALLS, type AnyTable, type TableAction, type TableCalls } from './tableCalls';

// The population table and the reference tables have the same calls, with the same shapes.

export const cellValue = z.union([z.string(), z.number(), z.boolean()]).nullable();
export type CellValue = z.output<typeof cellValue>;

const FIELDS = "The other fields are the columns of the table's template, in lower case";

export const lineFields = z.record(z.string(), cellValue);
export type LineFields = z.output<typeof lineFields>;

export const tableRecord = z
  .object({ id: z.int(), version: z.int() })
  .catchall(cellValue)
  .describe(FIELDS);
export type TableRecord = z.output<typeof tableRecord>;

export const tableChange = z.object({
  added: z.int(),
  changed: z.int(),
  unchanged: z.int(),
  removed: z.int(),
});
export type TableChange = z.output<typeof tableChange>;

export const lineChange = z.object({
  table: z.string(),
  before: lineFields.nullable().describe('Null for an added line'),
  after: lineFields.nullable().describe('Null for a removed line'),
});
export type LineChange = z.output<typeof lineChange>;

export const changeReport = z.object({
  ...tableChange.shape,
  lines: z.array(lineChange).describe('The first 1,000: changed, then removed, then added'),
  effects: z.array(yearEffect).describe('In a dry run, the years whose figures the change touches'),
  ...findingReport.shape,
});
export type ChangeReport = z.output<typeof changeReport>;

export const dryRun = z.object({
  dry_run: flag.default(false).describe('Report the change and its effects, and store nothing'),
});

export const tableFilters = z.object({
  search: textLine(200).optional(),
  country: countryCode.optional().describe('Population only'),
  year: year.optional().describe('Population only'),
});
export type TableFilters = z.output<typeof tableFilters>;

export const fileFormat = z.object({ format: z.enum(['csv', 'xlsx']).default('csv') });

const recordReply = changeOf(tableRecord.nullable().describe('Null in a dry run')).extend({
  report: changeReport,
});

const SHAPES = {
  list: {
    summary: 'List its records',
    query: listQuery.extend(tableFilters.shape),
    reply: listOf(tableRecord),
  },
  detail: { summary: 'One record', params: idParams, reply: detailOf(tableRecord) },
  create: {
    summary: 'Add a record',
    body: dryRun.catchall(cellValue.optional()).describe(FIELDS),
    reply: recordReply,
  },
  update: {
    summary: 'Change the fields that are sent',
    params: idParams,
    body: dryRun.extend({ version }).catchall(cellValue.optional()).describe(FIELDS),
    reply: recordReply,
  },
  delete: {
    summary: 'Delete records',
    body: dryRun.extend({ ids: idList }),
    reply: changeOf(changeReport),
  },
  deleteAll: {
    summary: 'Delete every record that the filters match',
    query: dryRun.extend(tableFilters.shape),
    reply: changeOf(changeReport),
  },
  upload: {
    summary: 'Add and update records from a CSV file or a workbook, all or nothing',
    form: dryRun
      .extend({
        decimal_mark: z.enum(['.', ',']).optional(),
        index_year: wholeNumber(1971, 2999)
          .optional()
          .describe('If the file is of another index year'),
      })
      .catchall(z.unknown()),
    reply: changeOf(changeReport),
  },
  export: {
    summary: 'Its records, as a file that it can import',
    query: fileFormat.extend(tableFilters.shape),
    reply: 'file',
  },
  template: { summary: 'An empty file with its columns', query: fileFormat, reply: 'file' },
} satisfies Record<TableAction, Call>;

function callsOf(table: AnyTable): [string, Call][] {
  const { calls, fileField } = TABLE_CALLS[table];
  const upload = { ...SHAPES.upload, form: SHAPES.upload.form.extend({ [fileField]: z.file() }) };
  return Object.entries({ ...SHAPES, upload }).map(([action, shape]) => [
    calls[action as TableAction],
    { ...shape, summary: `${table}: ${shape.summary}` },
  ]);
}

export const tableCalls = Object.fromEntries(
  (Object.keys(TABLE_CALLS) as AnyTable[]).flatMap(callsOf),
) as {
  [Action in TableAction as TableCalls[Action]]: (typeof SHAPES)[Action];
};
