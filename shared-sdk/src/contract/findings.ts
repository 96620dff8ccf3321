import * as z from 'zod';

export const finding = z.object({
  severity: z.enum(['error', 'warning', 'note']),
  code: z.string(),
  sheet: z.string().nullable(),
  row: z.int().nullable().describe('The number that a spreadsheet program shows'),
  column: z.string().nullable(),
  field: z
    .string()
    .optional()
    .describe('For answer_needed: the field or mapping setting that answers it'),
  choices: z
    .array(z.string())
    .optional()
    .describe('For answer_needed: values that the field could take'),
  choice_labels: z.array(z.string()).optional().describe('The choices in words'),
  product_id: z.string().optional().describe('For a file for GLASS: the product to correct'),
  registry_id: z.int().optional().describe("That product's id in glass-data/detail/{id}/"),
  message: z.string(),
});
export type Finding = z.output<typeof finding>;

export const findingReport = z.object({
  findings: z.array(finding).describe('The first 1,000, errors first'),
  finding_counts: z.record(z.string(), z.int()).describe('How many there are of each code'),
});
export type FindingReport = z.output<typeof findingReport>;

export const failure = z.object({
  message: z.string().describe('Written for the user, in the language of Accept-Language'),
  code: z.string(),
  errors: z.record(z.string(), z.array(z.string())).optional(),
  needs_mapping: z.boolean().optional().describe('A column mapping can lift this refusal'),
  ...findingReport.partial().shape,
});
export type Failure = z.output<typeof failure>;
