import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  detailOf,
  flag,
  levelCode,
  listOf,
  listQuery,
  sectorCode,
  textBlock,
  timestamp,
  year,
  monthList,
} from './conventions';
import { skippedSales, sourceReport } from './sourceReports';
import { findingReport } from './findings';

export const submissionStatus = z.enum(['draft', 'submitted', 'returned', 'approved']);
export type SubmissionStatus = z.output<typeof submissionStatus>;

export const submissionAction = z.enum(['submit', 'approve', 'return', 'request_reopen', 'reopen']);
export type SubmissionAction = z.output<typeof submissionAction>;

/** What a DID stands for. */
export const figureMonths = z.object({
  months: monthList.describe(
    'Those that any source has reported. A figure that is divided by 365 days has all twelve',
  ),
  estimated_share: z
    .number()
    .nullable()
    .describe('The part of the DID that stands for days that were not reported'),
});
export type FigureMonths = z.output<typeof figureMonths>;

/** A year's antibacterials. */
export const headline = figureMonths.extend({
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

export const yearEffects = z.object({
  years: z.array(yearEffect).describe('The open years whose figures move'),
  locked_years: z
    .array(z.int())
    .describe('These stay as they are, and are listed for recalculation'),
});
export type YearEffects = z.output<typeof yearEffects>;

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
  is_outdated: z
    .boolean()
    .describe(
      'It is locked, and a corrected product, a changed source or a newer method would move it',
    ),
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

export const submitObstacle = z.enum(['no_data', 'population_missing', 'negative', 'example_data']);
export type SubmitObstacle = z.output<typeof submitObstacle>;

export const checklist = skippedSales.extend({
  obstacles: z.array(submitObstacle).describe('Why the year cannot be submitted'),
  reason_needed_for: z
    .array(z.enum(['part_year', 'skipped']))
    .describe('Submitting then needs a reason'),
  sources: z.array(sourceReport),
  skipped_labels: z
    .array(z.object({ label: z.string(), lines: z.int(), quantity: z.number() }))
    .describe('The 20 largest'),
  provinces_without_population: z
    .array(z.string())
    .describe('Only some provinces have reported, so DID needs the populations of these'),
  incomplete_entries: z.int().describe('Single entries saved as drafts, which count nowhere'),
  has_example_data: z.boolean(),
  denominators: z
    .array(
      z.object({
        sector: sectorCode,
        level: levelCode,
        population: z.number().nullable(),
        market_coverage: z.number().describe("The sum of the sources' market shares, or 1"),
        province_share: z
          .number()
          .describe('The part of the people in the provinces that reported, or 1'),
      }),
    )
    .describe(
      'What the counted rows are divided by, both shares included. Null where it is missing',
    ),
  has_population_jump: z.boolean(),
  left_out: z.array(
    z.object({
      code: z.string(),
      rows: z.int(),
      share: z.number().nullable().describe("Of the year's packages. Null where it is not known"),
    }),
  ),
  part_years: z
    .array(
      z.object({
        source: z.string().nullable(),
        sector: sectorCode,
        level: levelCode,
        missing_months: z.array(z.int()),
      }),
    )
    .describe('The sources and strata whose monthly or quarterly rows leave months out'),
  upload_warnings: z
    .array(z.object({ code: z.string(), count: z.int() }))
    .describe('The other warnings of the files that have rows in the year, over each whole file'),
});
export type Checklist = z.output<typeof checklist>;

export const submissionDetail = submission.extend({
  checklist,
  last_year: z.object({ status: submissionStatus, figures: headline }).nullable(),
  is_population_missing: z.boolean(),
  history: z.array(submissionEvent).describe('Newest first'),
  actions: z
    .array(submissionAction)
    .describe("The steps that the state and the caller's codes allow"),
});
export type SubmissionDetail = z.output<typeof submissionDetail>;

export const whichYear = z.object({ country: countryCode, year });

export const transitionInput = whichYear.extend({
  action: submissionAction,
  reason: textBlock(2000).nullish(),
});
export type TransitionInput = z.output<typeof transitionInput>;

const typed = z.union([z.number(), z.string()]).nullish();
// Strict, because a misspelt field would make it the population of the whole country.
const denominator = z.strictObject({
  population: typed,
  sector: typed,
  level: typed,
  antimicrobial_class: typed,
  province: typed,
});

export const denominatorsInput = denominator.extend({
  ...whichYear.shape,
  populations: z.array(denominator).max(500).optional().describe('Several, in place of one'),
  approve: flag.default(false).describe('Also approve the year, which must be submitted'),
});
export type DenominatorsInput = z.output<typeof denominatorsInput>;

export const denominatorsResult = findingReport.extend({
  added: z.int(),
  changed: z.int(),
  unchanged: z.int(),
  status: submissionStatus.nullable().describe('Null for a year without a submission'),
});
export type DenominatorsResult = z.output<typeof denominatorsResult>;

export const submissionQuery = listQuery.extend({
  country: countryCode.optional(),
  year: year.optional(),
  status: submissionStatus.optional(),
  is_older_edition: flag.optional(),
  needs_recalculation: flag.optional().describe('On an older edition, or outdated'),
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
  'POST glass-data/glass-population-add/': {
    summary: "Add or update a year's denominators, or repeat them and approve it",
    body: denominatorsInput,
    reply: changeOf(denominatorsResult),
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
