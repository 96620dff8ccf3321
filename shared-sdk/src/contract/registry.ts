import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  deleted,
  detailOf,
  flag,
  idList,
  idParams,
  listOf,
  listQuery,
  textLine,
  version,
  month,
} from './conventions';
import { yearEffects } from './submissions';
import { findingReport } from './findings';

/** Checked by the reader of files, so that a typed value and a cell are judged alike. */
export const typedValue = z.union([z.number(), textLine(500)]).nullish();

export const typedProduct = z.object({
  product_id: typedValue.describe('Without it, the label serves as the id'),
  label: typedValue,
  atc5: typedValue,
  route: typedValue,
  strength: typedValue,
  strength_unit: typedValue,
  packsize: typedValue,
  concentration_volume: typedValue,
  volume: typedValue,
  salt: typedValue,
  combination: typedValue,
  paediatric_product: typedValue,
  form: typedValue,
});
export type TypedProduct = z.output<typeof typedProduct>;

export const registryProduct = z.object({
  id: z.int(),
  version: z.int(),
  country: z.string(),
  product_id: z.string(),
  label: z.string(),
  atc5: z.string(),
  route: z.string(),
  strength: z.number(),
  strength_unit: z.string(),
  packsize: z.number(),
  concentration_volume: z.number().nullable(),
  volume: z.number().nullable(),
  salt: z.string().nullable(),
  combination: z.string().nullable(),
  paediatric_product: z.string().nullable(),
  form: z.string().nullable(),
  from_month: z.string().nullable().describe('Since when it is as described, after a real change'),
  substance: z.string().nullable(),
  ddd_per_package: z.number().nullable().describe('Under the edition in force'),
  left_out: z.string().nullable().describe('The finding that says why it has no DDD'),
});
export type RegistryProduct = z.output<typeof registryProduct>;

const productEdit = typedProduct.extend({
  version,
  from_month: month
    .optional()
    .describe('For a real change. Without it, the change is a correction'),
  dry_run: flag.default(false),
});
export type ProductEdit = z.output<typeof productEdit>;

export const registryImport = z.object({
  added: z.int(),
  changed: z.int(),
  unchanged: z.int(),
  ...yearEffects.shape,
  ...findingReport.shape,
});
export type RegistryImport = z.output<typeof registryImport>;

const inCountry = z.object({
  input_country: countryCode.optional().describe("Default: the caller's"),
});
const registryFilters = z.object({
  country: countryCode.optional(),
  search: listQuery.shape.search,
});
export type RegistryFilters = z.output<typeof registryFilters>;

export const registryCalls = {
  'GET glass-data/list/': {
    summary: "The products in a country's registry",
    query: listQuery.extend(registryFilters.shape),
    reply: listOf(registryProduct),
  },
  'GET glass-data/detail/{id}/': {
    summary: 'One product',
    params: idParams,
    reply: detailOf(
      registryProduct.extend({
        earlier_versions: z
          .array(registryProduct)
          .describe('Before each real change, newest first'),
      }),
    ),
  },
  'GET glass-data/list-labels/': {
    summary: "The registry's labels, each with its products",
    query: inCountry,
    reply: z.object({
      label_data: z.array(z.object({ label: z.string(), details: z.array(registryProduct) })),
    }),
  },
  'GET glass-data/list-MainGlassData/': {
    summary: 'The products that have a label',
    query: inCountry.extend({ label: textLine(2000).min(1) }),
    reply: listOf(registryProduct),
  },
  'POST glass-data/create/': {
    summary: 'Add and update products, by their ids, from a file with the product columns',
    form: z.object({
      glass_data: z.file(),
      country: countryCode.optional(),
      decimal_mark: z.enum(['.', ',']).optional(),
      dry_run: flag.default(false),
    }),
    reply: changeOf(registryImport),
  },
  'POST glass-data/add-from-upload/{id}/': {
    summary: "Add those of an upload's products that the registry lacks",
    params: idParams,
    reply: changeOf(registryImport),
  },
  'POST glass-data/add/': {
    summary: 'Add a product',
    body: typedProduct.extend({ country: countryCode.optional() }),
    reply: changeOf(registryProduct),
  },
  'PUT glass-data/update/{id}/': {
    summary: 'Change the fields that are sent. Open years follow',
    params: idParams,
    body: productEdit,
    reply: changeOf(registryProduct.extend(yearEffects.shape)),
  },
  'POST glass-data/delete/': {
    summary: 'Delete products',
    body: z.object({ ids: idList }),
    reply: deleted,
  },
  'DELETE glass-data/delete-all/': {
    summary: "Delete those of one country's products that the search matches",
    query: registryFilters,
    reply: deleted,
  },
} satisfies CallTable;
