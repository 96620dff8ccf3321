import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  deleted,
  detailOf,
  emailAddress,
  flag,
  idList,
  idParams,
  level,
  levelCode,
  listOf,
  listQuery,
  month,
  monthList,
  monthRange,
  sector,
  sectorCode,
  sourceName,
  textLine,
  version,
  wholeNumber,
} from './conventions';
import { LANGUAGE_CODES } from './languages';
import { sourceKind, sourceReport, tier } from './sourceReports';
import { whichYear, yearEffects } from './submissions';

export const rhythm = z.enum(['monthly', 'quarterly', 'yearly']);
const language = z.enum(LANGUAGE_CODES);

export const source = z.object({
  id: z.int(),
  version: z.int(),
  country: z.string(),
  name: z.string().describe('Empty for the unnamed source'),
  kind: sourceKind.nullable().describe('A source without a kind always counts'),
  tier: tier.nullable(),
  counts_nationally: z.boolean().describe('A hospital joins the national figures only with this'),
  other_names: z.array(z.string()).describe('Earlier and merged names, which still find it'),
  contact_name: z.string().nullable(),
  contact_email: z.string().nullable(),
  language: language.describe('Of its reminders'),
  rhythm,
  due_day: z.int().describe("Of the month after a period's end"),
  active_from: month.nullable().describe('Null: January of the first year in which it delivered'),
  active_until: month.nullable(),
});
export type SourceRecord = z.output<typeof source>;

const sourceFields = z.object({
  name: sourceName.min(1),
  kind: sourceKind.nullish(),
  counts_nationally: flag.optional(),
  contact_name: textLine(200).nullish(),
  contact_email: emailAddress.nullish(),
  language: language.optional(),
  rhythm: rhythm.optional(),
  due_day: wholeNumber(1, 31).optional(),
  active_from: month.nullish(),
  active_until: month.nullish(),
});
const sourceInput = sourceFields.extend({ country: countryCode });
export type SourceInput = z.output<typeof sourceInput>;

const dryRun = { dry_run: flag.default(false) };
const sourceEdit = sourceFields.partial().extend({ version, ...dryRun });
export type SourceEdit = z.output<typeof sourceEdit>;

const mergeInput = z.object({
  country: countryCode,
  source: sourceName,
  into: sourceName,
  ...dryRun,
});
export type MergeInput = z.output<typeof mergeInput>;

const stratum = { sector: sector.nullish(), level: level.nullish() };

const marketShareInput = whichYear.extend({
  source: sourceName,
  market_share: z.number().gt(0).max(1).nullable().describe('Null removes it'),
  ...stratum,
  before: z
    .object({ market_share: z.number().nullable() })
    .optional()
    .describe(
      'The share that was edited, or null for a new one. If another is stored, the reply is 409',
    ),
});
export type MarketShareInput = z.output<typeof marketShareInput>;

const nilReportInput = z.object({
  country: countryCode,
  source: sourceName,
  months: monthRange,
  ...stratum,
  province: textLine(200).nullish(),
});
export type NilReportInput = z.output<typeof nilReportInput>;

const tierChoice = whichYear.extend({ tier, ...stratum });
export type TierChoice = z.output<typeof tierChoice>;

const narrowing = { sector: sectorCode.nullable(), level: levelCode.nullable() };

export const yearSources = z.object({
  is_locked: z.boolean().describe('Its sources, months and shares are then the pinned ones'),
  reports: z.array(sourceReport),
  tiers: z
    .array(
      z.object({
        tier,
        ddd: z.number(),
        did: z.number().nullable(),
        months: monthList,
        counts: z.enum(['all', 'part', 'none']).describe('How much of it joins the figures'),
      }),
    )
    .describe("Each tier's antibacterials, as if it were the only one"),
  chosen_tiers: z.array(z.object({ tier, ...narrowing })),
  market_shares: z.array(
    z.object({ source_id: z.int(), source: z.string(), market_share: z.number(), ...narrowing }),
  ),
  nil_reports: z.array(
    z.object({
      id: z.int(),
      source_id: z.int(),
      source: z.string(),
      sector: sectorCode,
      levels: z.array(levelCode),
      province: z.string().nullable(),
      months: monthList,
    }),
  ),
});
export type YearSources = z.output<typeof yearSources>;

export const sourceCalls = {
  'GET sources/list/': {
    summary: "A country's sources",
    query: listQuery.extend({ country: countryCode.optional() }),
    reply: listOf(source),
  },
  'POST sources/create/': { summary: 'Add a source', body: sourceInput, reply: changeOf(source) },
  'PUT sources/update/{id}/': {
    summary: 'Change a source: its name, kind, contact or schedule. Open years follow',
    params: idParams,
    body: sourceEdit,
    reply: changeOf(source.extend(yearEffects.shape)),
  },
  'POST sources/merge/': {
    summary: "Give a source's deliveries and name to another",
    body: mergeInput,
    reply: changeOf(yearEffects),
  },
  'POST sources/delete/': {
    summary: 'Delete sources that have never delivered',
    body: z.object({ ids: idList }),
    reply: deleted,
  },
  'GET sources/year/': {
    summary: "Who has reported which months of a year, and each tier's total",
    query: whichYear,
    reply: detailOf(yearSources),
  },
  'POST sources/market-share/': {
    summary: "Set a source's share of the market. A tier's shares add up to 1 at most",
    body: marketShareInput,
    reply: changeOf(yearEffects),
  },
  'POST sources/nil-report/': {
    summary: 'State that a source had no sales in some months',
    body: nilReportInput,
    reply: changeOf(yearEffects),
  },
  'POST sources/nil-report-delete/': {
    summary: 'Take nil reports back',
    body: z.object({ ids: idList }),
    reply: deleted,
  },
  'POST sources/counted-tier/': {
    summary: 'Choose the tier that counts where strata overlap',
    body: tierChoice,
    reply: changeOf(yearEffects),
  },
} satisfies CallTable;
