import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  deleted,
  flag,
  idList,
  idParams,
  listOf,
  listQuery,
  textLine,
  version,
} from './conventions';
import { findingReport } from './findings';

export const brandScope = z
  .enum(['antimicrobial', 'other', 'unknown'])
  .describe('What its ingredients were read as');

export const brand = z.object({
  id: z.int(),
  version: z.int(),
  country: z.string(),
  name: z.string(),
  ingredients: z.string(),
  scope: brandScope,
  substance: z.string().nullable().describe("The index's name for the ingredients"),
  is_corrected: z.boolean().describe('A user has said so, and no later list changes it'),
});
export type BrandRecord = z.output<typeof brand>;

const brandFields = z.object({ name: textLine(300).min(1), ingredients: textLine(2000).min(1) });
const brandInput = brandFields.extend({ country: countryCode });
export type BrandInput = z.output<typeof brandInput>;
const brandEdit = brandFields.partial().extend({ version });
export type BrandEdit = z.output<typeof brandEdit>;

const brandForm = z.object({
  brand_file: z.file(),
  country: countryCode,
  name_column: textLine(2000).optional().describe('Without it, found by its header'),
  ingredients_column: textLine(2000).optional(),
  encoding: textLine(40).optional(),
  dry_run: flag.default(false),
});
export type BrandForm = z.output<typeof brandForm>;

const brandUpload = findingReport.extend({
  lines: z.int(),
  added: z.int(),
  unchanged: z.int(),
  antimicrobials: z.int().describe("How many of the file's brands are antimicrobials"),
  columns: z.object({ name: z.string(), ingredients: z.string() }),
  headers: z.array(z.string()),
  sample: z.array(brand.pick({ name: true, ingredients: true, scope: true, substance: true })),
});
export type BrandUpload = z.output<typeof brandUpload>;

const brandFilters = z.object({
  country: countryCode.optional(),
  scope: brandScope.optional(),
  search: listQuery.shape.search,
});
export type BrandFilters = z.output<typeof brandFilters>;

export const brandCalls = {
  'POST glass-data/brand-upload/': {
    summary:
      'Add the brands of a national register, or of any table with a name and an ingredient column',
    form: brandForm,
    reply: changeOf(brandUpload),
  },
  'GET glass-data/brand-list/': {
    summary: "A country's brands",
    query: listQuery.extend(brandFilters.shape),
    reply: listOf(brand),
  },
  'POST glass-data/brand-add/': {
    summary: 'Say what a brand holds. It takes the place of whatever was known of that name',
    body: brandInput,
    reply: changeOf(brand),
  },
  'PUT glass-data/brand-update/{id}/': {
    summary: 'Correct a brand. Products that were accepted already stay as they are',
    params: idParams,
    body: brandEdit,
    reply: changeOf(brand),
  },
  'POST glass-data/brand-delete/': {
    summary: 'Delete brands',
    body: z.object({ ids: idList }),
    reply: deleted,
  },
  'DELETE glass-data/brand-delete-all/': {
    summary: "Delete those of one country's brands that the filters match",
    query: brandFilters,
    reply: deleted,
  },
} satisfies CallTable;
