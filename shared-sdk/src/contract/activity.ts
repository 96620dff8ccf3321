import * as z from 'zod';
import type { CallTable } from './call';
import { countryCode, listOf, listQuery, textLine, timestamp } from './conventions';

export const activityFilters = z.object({
  search: listQuery.shape.search,
  user: textLine(254).toLowerCase().optional().describe("The author's e-mail address"),
  kind: textLine(60).optional(),
  country: countryCode.optional(),
  from: z.iso.date().optional().describe('The first day'),
  to: z.iso.date().optional().describe('The last day'),
  time_zone: listQuery.shape.time_zone,
});
export type ActivityFilters = z.output<typeof activityFilters>;

const loggedField = z.object({
  name: z.string(),
  before: z.string().nullable(),
  after: z.string().nullable(),
  is_changed: z.boolean(),
});
export type LoggedField = z.output<typeof loggedField>;

export const activityRecord = z.object({
  id: z.int(),
  created_at: timestamp,
  user: z.string().nullable().describe('Null where nobody was signed in'),
  api_token: z.string().nullable().describe('The name of the API token with which it was done'),
  country: z.string().nullable().describe('Null for what all countries share'),
  kind: z.string(),
  action: z.string(),
  subject: z.string(),
  before: z.unknown(),
  after: z.unknown(),
  author: z.string().describe('`user` and `api_token` in words'),
  sentence: z.string().describe('What happened, in the language of Accept-Language'),
  fields: z.array(loggedField).describe('`before` and `after` in words, the changed fields first'),
});
export type ActivityRecord = z.output<typeof activityRecord>;

export const activityOptions = z.object({
  users: z.array(z.string()),
  kinds: z.array(z.string()),
  kind_names: z.record(z.string(), z.string()),
  countries: z.array(z.string()),
});
export type ActivityOptions = z.output<typeof activityOptions>;

export const activityCalls = {
  'GET system/all-history/': {
    summary: 'The activity log, newest first',
    query: listQuery.extend(activityFilters.shape),
    reply: listOf(activityRecord),
  },
  'GET system/history-options/': {
    summary: 'The users, kinds and countries in the entries that the caller may read',
    reply: activityOptions,
  },
  'GET system/history-export/': {
    summary: 'The activity log as CSV, newest first',
    query: activityFilters.extend({
      format: z
        .enum(['codes', 'words'])
        .default('codes')
        .describe('`words` gives sentences in the language of Accept-Language'),
    }),
    reply: 'file',
  },
} satisfies CallTable;
