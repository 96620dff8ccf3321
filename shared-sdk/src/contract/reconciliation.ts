import * as z from 'zod';

export const linePart = z.enum([
  'counted',
  'subtotal',
  'filtered',
  'out_of_scope',
  'skipped',
  'no_ddd',
]);
export type LinePart = z.output<typeof linePart>;

const amount = { lines: z.int(), quantity: z.number().describe('As the file writes it') };

export const reconciliation = z.object({
  ...amount,
  parts: z
    .array(z.object({ part: linePart, ...amount }))
    .describe('All six. They add up to the file'),
  stated_total: z.number().nullable().describe('The grand total that the file itself gives'),
});
export type Reconciliation = z.output<typeof reconciliation>;
