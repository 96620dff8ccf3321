import { z } from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  detailOf,
  flag,
  listOf,
  listQuery,
  textBlock,
  timestamp,
  year,
} from './conventions';

export const submissionStatus = z.enum(['draft', 'submitted', 'returned', 'approved']);
export type SubmissionStatus = z.output<typeof submissionStatus>;

export const submissionAction = z.enum(['submit', 'approve', 'return', 'request_reopen', 'reopen']);
export type SubmissionAction = z.output<typeof submissionAction>;

/** A year's antibacterials. */
export const headline = z.object({
  ddd: z.number().nullable(),
  did: z.number().nullable(),
  access_share: z.number().nullable(),
  left_out: z.int().describe('Rows without a DDD'),
});
export type Headline = z.output<typeof headline>;

export const yearEffect = z.object({
  country: z.string(),
  year: z.int(),
  status: submissionStatus,
  is_locked: z.boolean().describe('It keeps `before` until someone recalculates it'),
  before: headline,
  after: headline,
});
export type YearEffect = z.output<typeof yearEffect>;

export const submission = z.object({
  id: z.int(),
  country: z.string(),
  year: z.int(),
  status: submissionStatus,
  is_reopen_requested: z.boolean(),
  updated_at: timestamp,
  edition_id: z.int(),
  index_year: z.int(),
  is_older_edition: z.boolean().describe('The reference tables have changed since its calculation'),
  rows: z.int(),
  figures: headline,
});
export type SubmissionRecord = z.output<typeof submission>;

const pinnedFigures = headline.extend({ edition_id: z.int(), index_year: z.int() });
export type PinnedFigures = z.output<typeof pinnedFigures>;

export const submissionEvent = z.object({
  id: z.int(),
  action: z.enum([...submissionAction.options, 'recalculate']),
  reason: z.string().nullable(),
  user_name: z.string(),
  created_at: timestamp,
  before: pinnedFigures,
  after: pinnedFigures,
});
export type SubmissionEvent = z.output<typeof submissionEvent>;

export const submissionDetail = submission.extend({
  is_population_missing: z.boolean(),
  history: z.array(submissionEvent).describe('Newest first'),
  actions: z
    .array(submissionAction)
    .describe("The steps that the state and the caller's codes allow"),
});
export type SubmissionDetail = z.output<typeof submissionDetail>;

const whichYear = z.object({ country: countryCode, year });

export const transitionInput = whichYear.extend({
  action: submissionAction,
  reason: textBlock(2000).nullish(),
});
export type TransitionInput = z.output<typeof transitionInput>;

export const submissionQuery = listQuery.extend({
  country: countryCode.optional(),
  year: year.optional(),
  status: submissionStatus.optional(),
  is_older_edition: flag.optional(),
});
export type SubmissionQuery = z.output<typeof submissionQuery>;

export const recalculationInput = whichYear.extend({ dry_run: flag.default(false) });
export type RecalculationInput = z.output<typeof recalculationInput>;

export const recalculationProgress = z.object({
  years_left: z.int().describe('Draft and returned years that are not yet on the edition in force'),
  share_done: z.number().describe('By rows, from 0 to 1'),
});
export type RecalculationProgress = z.output<typeof recalculationProgress>;

export const submissionCalls = {
  'GET glass-data/submission-list/': {
    summary: 'The years that hold data, with their states and figures',
    query: submissionQuery,
    reply: listOf(submission),
  },
  'GET glass-data/submission-detail/': {
    summary: "A year's submission with its history, or null if it has none",
    query: whichYear,
    reply: detailOf(submissionDetail.nullable()),
  },
  'POST glass-data/submission-transition/': {
    summary: 'Submit, approve, return or reopen a year, or ask to reopen it',
    body: transitionInput,
    reply: changeOf(submissionDetail),
  },
  'POST glass-data/submission-recalculate/': {
    summary: 'Move a year to the edition in force. Its history keeps the earlier figures',
    body: recalculationInput,
    reply: changeOf(yearEffect),
  },
  'GET data-upload/recalculation/': {
    summary: 'How far the recalculation after a change to the reference tables has come',
    reply: detailOf(recalculationProgress),
  },
} satisfies CallTable;
