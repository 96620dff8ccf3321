import * as z from 'zod';
import type { CallTable } from './call';
import { countryCode } from './conventions';

export const LABEL_LIMITS = { labels: 5000, characters: 2000 } as const;

export const labelField = z.enum([
  'atc5',
  'route',
  'salt',
  'combination',
  'strength',
  'strength_unit',
  'concentration_volume',
  'volume',
  'packsize',
]);
export type LabelField = z.output<typeof labelField>;

export const labelResult = z.object({
  label: z.string(),
  confidence: z.enum(['sure', 'unsure', 'none']),
  atc5: z.string().nullable(),
  route: z.string().nullable(),
  strength: z.number().nullable(),
  strength_unit: z.string().nullable(),
  concentration_volume: z.number().nullable(),
  volume: z.number().nullable(),
  packsize: z.number().nullable(),
  combination: z.string().nullable(),
  salt: z.string().nullable(),
  substance: z.string().nullable(),
  brand: z
    .string()
    .nullable()
    .describe("The label's brand name, without its strength, form and pack"),
  out_of_scope: z.boolean().describe('Not counted: eye drops, a cream, another kind of medicine'),
  doubts: z.array(labelField).describe('Fields that are missing or in doubt. Empty when sure'),
  reasons: z.array(z.object({ code: z.string(), message: z.string() })),
});
export type LabelResult = z.output<typeof labelResult>;

export const labelCalls = {
  'POST glass-data/read-labels/': {
    summary: 'Propose a product for each label, in order. Stores nothing',
    body: z.object({
      labels: z.array(z.string().max(LABEL_LIMITS.characters)).max(LABEL_LIMITS.labels),
      ingredients: z
        .array(z.string().max(LABEL_LIMITS.characters).nullable())
        .max(LABEL_LIMITS.labels)
        .optional()
        .describe('One for each label, in the same order. Null or empty where it is not known'),
      country: countryCode.optional().describe("Whose registry to use. Default: the caller's"),
    }),
    reply: z.object({ results: z.array(labelResult) }),
  },
} satisfies CallTable;
