import * as z from 'zod';
import type { CallTable } from './call';
import { refusedFocus } from './charts';
import { countryCode, year } from './conventions';

const figure = z.number().nullable().optional();

const chartRow = z.object({
  label: z.string().describe('With the marks that the caveats explain'),
  series: z.string().optional(),
  did: figure,
  ddd: figure,
  share: figure,
  color: z.string().optional(),
  start: z.number().optional().describe('Where its bar starts, in a waterfall'),
  isChange: z.boolean().optional(),
});
export type ReportChartRow = z.output<typeof chartRow>;

const cells = z.object({
  columns: z.array(z.object({ title: z.string(), is_numeric: z.boolean() })),
  rows: z.array(z.array(z.string())),
});
export type ReportCells = z.output<typeof cells>;

const captioned = z.object({
  id: z.string().describe('The same in every language, such as trend'),
  title: z.string(),
  description: z.string().nullable(),
  table: cells,
  caveats: z.array(z.string()).describe('They belong on the page of their chart or table'),
});

const chart = captioned.extend({
  type: z.literal('chart'),
  kind: z.enum(['line', 'column', 'bar', 'stacked-column', 'stacked-bar']),
  measure: z.enum(['did', 'ddd', 'share']).describe('The figure of each row that is drawn'),
  unit: z.string(),
  category: z.string().describe('What a row is, such as Year'),
  rows: z.array(chartRow).describe('Never empty. A null figure is a gap'),
});
export type ReportChart = z.output<typeof chart>;

const table = captioned.extend({ type: z.literal('table') });
export type ReportTable = z.output<typeof table>;

const block = z.discriminatedUnion('type', [
  z.object({ type: z.literal('heading'), text: z.string() }),
  z.object({
    type: z.literal('paragraph'),
    text: z.string(),
    tone: z.enum(['plain', 'strong', 'quiet', 'warning']),
  }),
  z.object({ type: z.literal('list'), items: z.array(z.string()) }),
  z.object({
    type: z.literal('figures'),
    figures: z.array(
      z.object({ label: z.string(), value: z.string(), notes: z.array(z.string()) }),
    ),
  }),
  table,
  chart,
  z.object({
    type: z.literal('note'),
    text: z.string().describe("A user's words, in any language, with their line breaks"),
    by: z.string(),
  }),
]);
export type ReportBlock = z.output<typeof block>;

const section = z.object({ id: z.string(), title: z.string(), blocks: z.array(block) });
export type ReportSection = z.output<typeof section>;

const report = z.object({
  country: z.string(),
  year: z.int(),
  language: z.string(),
  direction: z.enum(['ltr', 'rtl']),
  title: z.string(),
  subtitle: z.string(),
  is_provisional: z.boolean(),
  warnings: z.array(z.string()).describe('Under the title: a draft, or example data'),
  sections: z.array(section),
});
export type Report = z.output<typeof report>;

const reportQuery = z.object({
  country: countryCode.optional().describe("Default: the caller's country"),
  year: year.optional().describe('Default: the latest year with figures'),
  ...refusedFocus,
});
export type ReportQuery = z.output<typeof reportQuery>;

export const reportCalls = {
  'GET exports/report-content/': {
    summary: "The annual report as sections and blocks, in the caller's language",
    query: reportQuery,
    reply: z.object({ report }),
  },
  'GET exports/report/': {
    summary: 'The annual report as a Word document',
    query: reportQuery,
    reply: 'file',
  },
} satisfies CallTable;
