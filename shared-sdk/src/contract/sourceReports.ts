import * as z from 'zod';
import { levelCode, monthList, sectorCode } from './conventions';

export const sourceKind = z.enum([
  'importer',
  'manufacturer',
  'donor',
  'wholesaler',
  'medical_store',
  'pharmacy',
  'hospital',
  'insurer',
]);
export type SourceKind = z.output<typeof sourceKind>;

export const tier = z.enum(['supply', 'distribution', 'dispensing']);
export type Tier = z.output<typeof tier>;

export const counting = z
  .enum(['counted', 'other_tier', 'hospital'])
  .describe('other_tier: a cross-check of the tier that counts. hospital: not counted nationally');

/** What one source has delivered for a stratum and province, over a year. */
export const sourceReport = z.object({
  source_id: z.int(),
  source: z.string().describe('Empty for the unnamed source'),
  kind: sourceKind.nullable(),
  tier: tier.nullable(),
  sector: sectorCode,
  level: levelCode,
  province: z.string().nullable(),
  months: monthList.describe('The months that it has reported, nil ones included'),
  market_share: z.number().nullable(),
  counting,
  ddd: z.number().describe('Antibacterials'),
});
export type SourceReport = z.output<typeof sourceReport>;

export const skippedSales = z.object({
  skipped_lines: z.int().describe('Lines that were skipped without being known as out of scope'),
  skipped_share: z.number().describe('Their part of the quantity that may be antimicrobials'),
});
