import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  detailOf,
  flag,
  levelCode,
  monthList,
  sectorCode,
  sourceName,
  timestamp,
} from './conventions';
import { source } from './sources';
import { whichYear } from './submissions';

const boardCell = z.object({
  month: z.int(),
  state: z.enum(['received', 'nil', 'awaited', 'late', 'waiting', 'inactive']),
  due_date: z.string(),
  missing: z
    .array(z.object({ sector: sectorCode, level: levelCode, province: z.string().nullable() }))
    .describe('For a month that came in part: what the source reported only in other months'),
  deliveries: z.array(
    z.object({
      kind: z.enum(['upload', 'entry', 'nil', 'waiting']),
      id: z.int().describe('Of the upload, the entry, the nil report or the file that waits'),
      name: z.string(),
    }),
  ),
  reminded_at: timestamp.nullable(),
});
export type BoardCell = z.output<typeof boardCell>;

const board = z.object({
  is_locked: z.boolean(),
  has_automatic_reminders: z.boolean(),
  market: z
    .object({ share: z.number(), basis: z.enum(['market_shares', 'last_year', 'sources']) })
    .nullable()
    .describe('How much has come in of the months that are due. Null while none is'),
  rows: z.array(z.object({ source, cells: z.array(boardCell) })),
});
export type Board = z.output<typeof board>;

const reminderInput = whichYear.extend({
  sources: z.array(sourceName).min(1).max(1000).optional().describe('Absent: all that are late'),
  dry_run: flag.default(false),
});
export type ReminderInput = z.output<typeof reminderInput>;

const reminders = z.object({
  mails: z.array(
    z.object({
      source: z.string(),
      to: z.string(),
      months: monthList,
      subject: z.string(),
      paragraphs: z.array(z.string()),
    }),
  ),
  left_out: z.array(
    z.object({ source: z.string(), reason: z.enum(['no_address', 'nothing_due']) }),
  ),
});
export type Reminders = z.output<typeof reminders>;

const countsByYear = z.array(z.object({ year: z.int(), count: z.int() }));
const toDo = z.object({
  late_sources: countsByYear.describe('In this year and the last'),
  waiting_files: z.int(),
  open_warnings: countsByYear.describe('In the latest three open years'),
  returned_years: z.array(z.int()),
});
export type ToDo = z.output<typeof toDo>;

export const collectionCalls = {
  'GET sources/board/': {
    summary: "Each source's months of a year: what is in, and what is late",
    query: whichYear,
    reply: detailOf(board),
  },
  'POST sources/remind/': {
    summary: 'Mail sources the months that they owe, with a new link. A dry run makes no link',
    body: reminderInput,
    reply: changeOf(reminders),
  },
  'POST sources/automatic-reminders/': {
    summary: "Turn a country's automatic reminders on or off",
    body: z.object({ country: countryCode, is_on: flag }),
    reply: changeOf(z.object({ is_on: z.boolean() })),
  },
  'GET sources/to-do/': {
    summary: "What waits for a country's data managers",
    query: z.object({ country: countryCode }),
    reply: detailOf(toDo),
  },
} satisfies CallTable;
