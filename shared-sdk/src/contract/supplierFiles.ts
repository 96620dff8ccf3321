import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  detailOf,
  idParams,
  level,
  levelCode,
  listOf,
  messageReply,
  monthList,
  monthRange,
  sector,
  sectorCode,
  textBlock,
  timestamp,
} from './conventions';
import { LANGUAGE_CODES } from './languages';

export const supplierLink = z.object({ id: z.int(), created_at: timestamp, expires_at: timestamp });
export type SupplierLink = z.output<typeof supplierLink>;

const sent = z.object({
  id: z.int(),
  kind: z.enum(['file', 'nil']),
  name: z.string().describe("The file's name. Empty for a nil report"),
  months: z.string().describe('Such as 2023-01/2023-03'),
  created_at: timestamp,
});

export const waitingReport = sent.extend({
  source_id: z.int(),
  source: z.string(),
  held_file: z.string().describe('Names the file in the upload calls. Storing it accepts it'),
  year: z.int().nullable().describe('For a file that names no year'),
  sector: sectorCode.nullable().describe("As in the source's last upload"),
  level: levelCode.nullable(),
});
export type WaitingReport = z.output<typeof waitingReport>;

export const supplierStatus = z.object({
  source: z.string(),
  country: z.object({ iso2: z.string(), name: z.string() }),
  language: z.enum(LANGUAGE_CODES),
  years: z.array(
    z.object({
      year: z.int(),
      received: monthList,
      late: monthList,
      awaited: monthList.describe('Months that have ended, and are not late yet'),
      due_date: z.string().nullable().describe('Of the first awaited month'),
    }),
  ),
  waiting: z.array(sent),
  returned: z
    .array(sent.extend({ reason: z.string() }))
    .describe('Those whose months have not been accepted in a later report'),
});
export type SupplierStatus = z.output<typeof supplierStatus>;

export const supplierFileCalls = {
  'POST sources/link-create/{id}/': {
    summary: 'Give a source a link with which it sends its own files. It is shown only here',
    params: idParams,
    reply: changeOf(z.object({ url: z.string(), expires_at: timestamp })),
  },
  'GET sources/link-list/{id}/': {
    summary: "A source's links that still work",
    params: idParams,
    reply: listOf(supplierLink),
  },
  'POST sources/link-revoke/{id}/': {
    summary: 'Revoke a link',
    params: idParams,
    reply: messageReply,
  },
  'GET sources/waiting-list/': {
    summary: 'The files and nil reports that wait for review, oldest first',
    query: z.object({ country: countryCode }),
    reply: listOf(waitingReport),
  },
  'POST sources/waiting-accept/{id}/': {
    summary: 'Accept a nil report. A file is accepted by uploading its held_file',
    params: idParams,
    body: z.object({ sector: sector.optional(), level: level.optional() }),
    reply: messageReply,
  },
  'POST sources/waiting-return/{id}/': {
    summary: "Send a file or nil report back. The reason is mailed to the source's contact",
    params: idParams,
    body: z.object({ reason: textBlock(2000).min(1) }),
    reply: messageReply,
  },
  'GET supplier/status/': {
    summary: "What was received from the caller's source, and what is still due",
    reply: detailOf(supplierStatus),
  },
  'POST supplier/file/': {
    summary: 'Send a file for review',
    form: z.object({ aggregated_file: z.file(), months: monthRange }),
    reply: messageReply,
  },
  'POST supplier/nil/': {
    summary: 'Report for review that nothing was sold',
    body: z.object({ months: monthRange }),
    reply: messageReply,
  },
} satisfies CallTable;
