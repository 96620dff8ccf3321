import * as z from 'zod';
import type { CallTable } from './call';
import { changeOf, jsonText, listOf, textBlock, textLine, timestamp, year } from './conventions';
import { headline, whichYear } from './submissions';

export const MAX_DECISIONS = 200;

export const fixObstacle = z
  .enum(['year_locked', 'not_permitted', 'stored_rows'])
  .describe('`stored_rows`: an upload cannot fix rows that were stored before it');
export type FixObstacle = z.output<typeof fixObstacle>;

const dismissal = z.object({ reason: z.string(), user_name: z.string(), created_at: timestamp });
export type Dismissal = z.output<typeof dismissal>;

/** A valid figure that is probably wrong. Unlike a finding, it judges the year as a whole. */
export const warning = z.object({
  key: z.string().describe('Differs once the numbers behind the warning change'),
  code: z.string(),
  year: z.int(),
  message: z.string(),
  cause: z.string(),
  product_id: z.string().nullable(),
  label: z.string().nullable(),
  places: z
    .array(z.object({ sheet: z.string().nullable(), row: z.int().nullable() }))
    .describe('The first few source rows. A single entry has no row'),
  effect_did: z.number().nullable().describe('How the DID would change if the cause is right'),
  effect_share: z.number().nullable().describe("The same as a share of the year's figure"),
  fix: z.object({ message: z.string(), obstacle: fixObstacle.nullable() }).nullable(),
  dismissal: dismissal.nullable(),
});
export type Warning = z.output<typeof warning>;

export const acceptedFix = warning.extend({
  years: z.array(z.int()).describe("A product's description is fixed in every year of the file"),
});
export type AcceptedFix = z.output<typeof acceptedFix>;

const key = textLine(200).min(1);
const reason = textBlock(2000).min(1);

const fixChoice = z.object({ year, key });
export type FixChoice = z.output<typeof fixChoice>;
const dismissalChoice = fixChoice.extend({ reason });
export type DismissalChoice = z.output<typeof dismissalChoice>;

/** What an upload form says about the warnings of its preview. */
export const warningDecisions = z.object({
  fixes: jsonText
    .pipe(z.array(fixChoice).max(MAX_DECISIONS))
    .optional()
    .describe('JSON: [{year, key}], the warnings whose fix is accepted, in that order'),
  dismissals: jsonText
    .pipe(z.array(dismissalChoice).max(MAX_DECISIONS))
    .optional()
    .describe('JSON: [{year, key, reason}], among the warnings that the fixes leave'),
});

export const warningReport = z.object({
  warnings: z
    .array(warning)
    .optional()
    .describe('In a dry run: the figures to check in the years as they would be, weightiest first'),
  fixes: z.array(acceptedFix).optional().describe('The fixes that the totals include'),
});
export type WarningReport = z.output<typeof warningReport>;

export const whichWarning = whichYear.extend({ key });
export type WhichWarning = z.output<typeof whichWarning>;

export const warningCalls = {
  'GET glass-data/warning-list/': {
    summary: "A stored year's figures to check, open and dismissed, weightiest first",
    query: whichYear,
    reply: listOf(warning),
  },
  'POST glass-data/warning-fix/': {
    summary: "Accept a warning's fix in an open year. The original values are kept",
    body: whichWarning,
    reply: changeOf(z.object({ before: headline, after: headline })),
  },
  'POST glass-data/warning-dismiss/': {
    summary: 'Dismiss a warning with a reason, until the numbers behind it change',
    body: whichWarning.extend({ reason }),
    reply: changeOf(dismissal),
  },
  'POST glass-data/warning-restore/': {
    summary: 'Take a dismissal back',
    body: whichWarning,
    reply: changeOf(z.object({ key: z.string() })),
  },
} satisfies CallTable;
