import * as z from 'zod';
import type { CallTable } from './call';
import { chartQuery, slice } from './charts';
import {
  changeOf,
  countryCode,
  flag,
  monthList,
  sourceName,
  textLine,
  wholeNumber,
  year,
} from './conventions';
import { findingReport } from './findings';

const rate = z.number().nullable().describe('Null without activity');

const hospitalRates = z.object({
  source: z.string().nullable().describe('Null in the total'),
  ddd: z.number().nullable().describe('Of all delivered months, with or without activity'),
  per_100_patient_days: rate,
  per_100_admissions: rate,
  access_share: z.number().nullable(),
  months: monthList.describe('The delivered months'),
  patient_day_months: monthList.describe('Those on which per_100_patient_days rests'),
  admission_months: monthList.describe('Those on which per_100_admissions rests'),
  left_out: z.int().describe('Rows without a DDD, which are in no figure'),
});
export type HospitalRates = z.output<typeof hospitalRates>;

const spread = z
  .object({ median: z.number(), min: z.number(), max: z.number() })
  .nullable()
  .describe('Null with fewer than five others');
const slices = z.array(slice.omit({ did: true }));

const hospitalFigures = z.object({
  year: z.int().nullable(),
  years: z.array(z.int()).describe('Those in which a hospital has delivered, newest first'),
  is_provisional: z.boolean().describe('The year is not approved'),
  results: z.array(hospitalRates),
  total: hospitalRates.nullable().describe('Null for a user who is limited to one hospital'),
  aware: slices,
  routes: slices,
  substances: slices.describe('The ten most used'),
  by_period: z
    .array(hospitalRates.extend({ period: z.string() }))
    .describe("One hospital's months. A quarter or a year that it reported whole stays whole"),
  by_year: z.array(hospitalRates.extend({ year: z.int() })).describe("One hospital's years"),
  others: z
    .object({ per_100_patient_days: spread, per_100_admissions: spread, access_share: spread })
    .nullable()
    .describe(
      'The other hospitals beside the one. Null under a filter, which could single one out',
    ),
});
export type HospitalFigures = z.output<typeof hospitalFigures>;

const hospitalQuery = chartQuery.extend({
  source: sourceName.optional(),
  province: textLine(200).optional(),
});
export type HospitalQuery = z.output<typeof hospitalQuery>;

const amount = z.number().min(0).max(1e9).nullable();
const amounts = z.object({ patient_days: amount, admissions: amount });
const activityPeriod = amounts.extend({
  first_month: wholeNumber(1, 12),
  last_month: wholeNumber(1, 12),
});
export type ActivityPeriod = z.output<typeof activityPeriod>;

const activityEdit = z.object({
  country: countryCode,
  source: sourceName,
  year,
  periods: z
    .array(
      activityPeriod
        .extend({ before: amounts.optional().describe('If others are stored, the reply is 409') })
        .refine((one) => one.first_month <= one.last_month),
    )
    .min(1)
    .max(12),
});
export type ActivityEdit = z.output<typeof activityEdit>;

const activityCounts = z.object({ added: z.int(), replaced: z.int(), unchanged: z.int() });
export type ActivityCounts = z.output<typeof activityCounts>;

export const hospitalCalls = {
  'GET aggregate-data/hospitals/': {
    summary: "Hospitals' DDD per 100 patient-days and admissions, for the country's own staff",
    query: hospitalQuery,
    reply: hospitalFigures,
  },
  'GET sources/activity/': {
    summary: "Each hospital's patient-days and admissions in a year",
    query: z.object({ country: countryCode, year }),
    reply: z.object({
      results: z.array(z.object({ source: z.string(), periods: z.array(activityPeriod) })),
    }),
  },
  'POST sources/activity-save/': {
    summary: "Set periods of a hospital's activity. One with two nulls is removed",
    body: activityEdit,
    reply: changeOf(activityCounts),
  },
  'POST sources/activity-upload/': {
    summary: 'Store a table of SOURCE, PERIOD, PATIENT_DAYS and ADMISSIONS, whole or not at all',
    form: z.object({ activity_file: z.file(), country: countryCode, dry_run: flag.default(false) }),
    reply: changeOf(activityCounts.extend(findingReport.shape)),
  },
} satisfies CallTable;
