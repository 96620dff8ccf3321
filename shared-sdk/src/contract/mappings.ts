import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  deleted,
  detailOf,
  idList,
  jsonText,
  level,
  listOf,
  listQuery,
  sector,
  textLine,
  timestamp,
  wholeNumber,
  year,
  monthRange,
  sourceName,
} from './conventions';
import { findingReport } from './findings';
import { LABEL_LIMITS, labelResult } from './labels';
import { typedProduct } from './registry';

const fieldName = z
  .string()
  .max(40)
  .describe('A column of the long product table, or QUANTITY, PERIOD or SOURCE');
const header = z.string().max(2000);

const lineAction = z.enum(['count', 'subtract', 'drop']);
const answers = z.record(z.string().max(4200), z.string().max(2000));

export const tableMapping = z.object({
  sheet: z.string().max(200).nullish().describe('Without it, the sheet that has the headers'),
  header_row: wholeNumber(1, 1_048_576).nullish().describe('Without it, found by the headers'),
  columns: z.record(fieldName, header).default({}).describe("The file's header for each field"),
  constants: z
    .record(fieldName, z.union([z.number(), textLine(200)]))
    .default({})
    .describe('A value for every line, for a field that has no column'),
  quantity_unit: z
    .enum(['packages', 'units', 'units_and_ml'])
    .nullish()
    .describe(
      'For lines that no UNIT column settles. units_and_ml: solids in units, liquids in ml',
    ),
  quantity_extras: z
    .array(header)
    .max(10)
    .optional()
    .describe('Headers of further columns that add to QUANTITY'),
  header_rows: wholeNumber(1, 3).nullish().describe('How many rows make the header'),
  period_sheets: z
    .boolean()
    .optional()
    .describe('Every sheet with these headers counts, each for the period in its name'),
  filters: z
    .array(
      z.object({
        column: header,
        values: z.record(header, lineAction),
        others: lineAction
          .nullish()
          .describe('Without it, a value that is not listed is asked about'),
      }),
    )
    .max(20)
    .optional()
    .describe('What becomes of a line, by its value in a column'),
  answers: answers.optional().describe("The replies to the reader's questions, by their keys"),
  label_extras: z
    .array(header)
    .max(10)
    .optional()
    .describe('Headers of columns, such as a form or a strength in words, that complete the label'),
  period_columns: z
    .boolean()
    .optional()
    .describe('Each column whose header is a month, quarter or year holds quantities'),
  period_format: z
    .enum(['dmy', 'mdy', 'month', 'quarter'])
    .nullish()
    .describe('Settles 01/02/2023 (day or month first) or a bare 3 (month or quarter)'),
});
export type TableMapping = z.output<typeof tableMapping>;

export const mappingField = jsonText
  .pipe(tableMapping)
  .describe('JSON: {sheet?, header_row?, columns, constants, quantity_unit}');

const linesAndQuantity = { lines: z.int(), quantity: z.number() };
const labelCounts = z.object({ labels: z.int(), ...linesAndQuantity });

export const mappingUsed = z.object({
  origin: z.enum(['given', 'saved']),
  mapping: tableMapping,
  skipped: labelCounts.describe('Lines whose label the country has chosen not to count'),
});
export type MappingUsed = z.output<typeof mappingUsed>;

/** Who sends a file, and for when. A finding `answer_needed` names the one that it lacks. */
export const deliveryFields = z.object({
  source: sourceName.optional().describe('For lines that name none. A new name makes a source'),
  months: z
    .union([z.literal('as_listed'), monthRange])
    .optional()
    .describe('The months that the file covers, with or without lines, or as_listed'),
  atc_version: z
    .union([z.enum(['each_year', 'current']), wholeNumber(1971, 9999)])
    .optional()
    .describe('The index under which reported DDD were counted: a year, each_year or current'),
});

/** A file, and how to read it. */
export const fileFields = z.object({
  aggregated_file: z.file().optional().describe('The file itself, unless held_file is given'),
  held_file: textLine(100).optional().describe('The id that hold-file or waiting-list gave'),
  encoding: textLine(40)
    .optional()
    .describe('Of a text file, such as windows-1251. Without it, detected'),
  answers: jsonText
    .pipe(answers)
    .optional()
    .describe('JSON. Replies to findings whose field is answers.<key>'),
});

export const tableInspection = z.object({
  encoding: z.string().nullable().describe('The one in which a text file was read'),
  column_values: z
    .array(z.array(z.object({ value: z.string(), lines: z.int() })).nullable())
    .describe("For filters: each header's values, or null where it has over 200"),
  sources: z.array(z.string()).describe("The names in the file's own column of sources"),
  is_own_layout: z.boolean().describe('It needs no mapping, so none is proposed'),
  sheets: z.array(z.string()).describe('Empty for a CSV file'),
  headers: z.array(z.string()).describe('As a mapping names them. Empty text where there is none'),
  sample: z.array(z.object({ row: z.int(), cells: z.array(z.string()) })),
  origin: z.enum(['given', 'saved', 'proposed']).nullable(),
  mapping: tableMapping.nullable(),
  reasons: z
    .array(
      z.object({
        field: z.string().describe('A field, or a setting such as quantity_unit'),
        confidence: z.enum(['sure', 'unsure', 'none']),
        code: z.string(),
        message: z.string(),
      }),
    )
    .describe('Why each part was proposed or left open. Empty unless the mapping is proposed'),
  missing: z.array(z.string()).describe('Fields and settings that an upload still needs'),
  unknown_labels: z
    .array(
      z.object({
        label: z.string(),
        ingredients: z.string().nullable(),
        reading: labelResult,
        ...linesAndQuantity,
      }),
    )
    .describe('Neither in the registry nor skipped. The 5,000 with the largest quantities'),
  label_counts: z.object({ known: labelCounts, skipped: labelCounts, unknown: labelCounts }),
  ...findingReport.shape,
});
export type TableInspection = z.output<typeof tableInspection>;

export const inspectionForm = fileFields.extend({
  country: countryCode,
  mapping: mappingField.optional().describe('JSON. Without columns, it only picks sheet and row'),
  year: year.optional(),
  sector: sector.optional(),
  level: level.optional(),
  decimal_mark: z.enum(['.', ',']).optional(),
  ...deliveryFields.shape,
});
export type InspectionForm = z.output<typeof inspectionForm>;

const acceptedProduct = typedProduct.extend({
  is_packsize_unknown: z
    .boolean()
    .optional()
    .describe('Its pack size is a stand-in, good only for files that count single units'),
});

export const acceptedLabels = z.object({
  country: countryCode,
  products: z.array(acceptedProduct).max(LABEL_LIMITS.labels).default([]),
  skipped: z.array(textLine(LABEL_LIMITS.characters).min(1)).max(LABEL_LIMITS.labels).default([]),
});
export type AcceptedLabels = z.output<typeof acceptedLabels>;

export const savedMapping = z.object({
  id: z.int(),
  country: z.string(),
  file_name: z.string().describe('The last file that was stored with it'),
  headers: z.array(z.string()),
  mapping: tableMapping,
  updated_at: timestamp,
});
export type SavedMapping = z.output<typeof savedMapping>;

export const skippedLabel = z.object({
  id: z.int(),
  country: z.string(),
  label: z.string(),
  created_at: timestamp,
});
export type SkippedLabel = z.output<typeof skippedLabel>;

const countryList = listQuery.extend({ country: countryCode.optional() });

export const mappingCalls = {
  'POST aggregate-data/inspect-table/': {
    summary: "A table's headers, a mapping for them, and its unknown labels. Stores nothing",
    form: inspectionForm,
    reply: detailOf(tableInspection),
  },
  'GET aggregate-data/mapping-list/': {
    summary: "A country's saved mappings",
    query: countryList,
    reply: listOf(savedMapping),
  },
  'POST aggregate-data/mapping-delete/': {
    summary: 'Forget saved mappings. Stored rows stay',
    body: z.object({ ids: idList }),
    reply: deleted,
  },
  'POST glass-data/accept-labels/': {
    summary: 'Add products to the registry and remember labels to skip, all or nothing',
    body: acceptedLabels,
    reply: changeOf(z.object({ added: z.int(), unchanged: z.int(), skipped: z.int() })),
  },
  'GET glass-data/skipped-label-list/': {
    summary: 'The labels whose lines a country does not count',
    query: countryList,
    reply: listOf(skippedLabel),
  },
  'POST glass-data/skipped-label-delete/': {
    summary: 'Stop skipping labels, so that the next file asks about them',
    body: z.object({ ids: idList }),
    reply: deleted,
  },
} satisfies CallTable;
