import * as z from 'zod';
import type { CallTable } from './call';
import { detailOf, timestamp } from './conventions';
import { submission, submissionEvent } from './submissions';

const yearState = submission
  .pick({ country: true, year: true, status: true, is_reopen_requested: true, updated_at: true })
  .extend({ has_example_data: z.boolean() });
export type YearState = z.output<typeof yearState>;

const recentChange = z.object({
  action: z.enum([...submissionEvent.shape.action.options, 'upload']),
  country: z.string(),
  years: z.array(z.int()),
  user_name: z.string(),
  created_at: timestamp,
});
export type RecentChange = z.output<typeof recentChange>;

export const overview = z.object({
  counts: z.object({
    countries: z.int(),
    countries_with_data: z.int(),
    submissions: z.int(),
    approved: z.int(),
    rows: z.int(),
    left_out: z.int().describe('Rows without a DDD'),
    users: z.int().nullable().describe('Active ones. Null without view_user'),
    access_requests: z.int().nullable().describe('Pending ones. Null without add_user'),
  }),
  submissions: z.array(yearState).describe('The years that hold data, by country and year'),
  recent: z.array(recentChange).describe('The last uploads and submission steps, newest first'),
});
export type Overview = z.output<typeof overview>;

export const overviewCalls = {
  'GET aggregate-data/total-dashboard/': {
    summary: "Counts and submission states, of the caller's country or of all countries",
    reply: detailOf(overview),
  },
} satisfies CallTable;
