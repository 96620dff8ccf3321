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
  textBlock,
  textLine,
  timestamp,
  year,
} from './conventions';

const figure = z.number().nullish();

export const notedFigure = z.object({
  label: textLine(300),
  series: textLine(300).optional(),
  did: figure,
  ddd: figure,
  share: figure,
  is_provisional: z.boolean().optional().describe('Its year was not approved'),
  is_change: z.boolean().optional().describe('Its DID is a difference, and shows its sign'),
});
export type NotedFigure = z.output<typeof notedFigure>;

export const noteSource = z.object({ country: countryCode, year });
export type NoteSource = z.input<typeof noteSource>;

const newNote = z.object({
  note: textBlock(5000).min(1),
  chart: textLine(2000)
    .default('')
    .describe('Notes with the same key and filters show under one chart'),
  title: textLine(2000).default(''),
  link: textLine(4000)
    .regex(/^\/(?![/\\])/)
    .default('/')
    .describe(
      'The page with its filters, as a path of this portal. With `source` among them, the note is for the staff of its country alone',
    ),
  sources: z
    .array(noteSource)
    .max(5000)
    .default([])
    .describe('The years that the chart shows. They decide who may read the note'),
  figures: z.array(notedFigure).max(5000).default([]).describe('The chart as the author saw it'),
});
export type NewNote = z.output<typeof newNote>;

export const graphNote = z.object({
  id: z.int(),
  note: z.string(),
  chart: z.string(),
  title: z.string(),
  link: z.string(),
  user_name: z.string(),
  created_at: timestamp,
  can_delete: z.boolean(),
});
export type GraphNote = z.output<typeof graphNote>;

const noteDetail = graphNote.extend({ figures: z.array(notedFigure) });

const noteQuery = listQuery.extend({
  chart: textLine(2000).optional(),
  link: textLine(4000)
    .optional()
    .describe('Only notes that were written under the filters of this page'),
  input_country: countryCode.optional().describe('Only notes on this country alone'),
  reporting_year: year.optional(),
  for_report: flag
    .optional()
    .describe("Only a country's own notes on its unfiltered figures that end in `reporting_year`"),
});
export type NoteQuery = z.output<typeof noteQuery>;

export const noteCalls = {
  'POST aggregate-data/graph-note-add/': {
    summary: 'Attach a note to a chart',
    body: newNote,
    reply: changeOf(graphNote),
  },
  'GET aggregate-data/graph-note-list/': {
    summary: 'The notes whose every figure the caller may see',
    query: noteQuery,
    reply: listOf(graphNote),
  },
  'GET aggregate-data/graph-note-detail/{id}/': {
    summary: 'A note with its figures',
    params: idParams,
    reply: detailOf(noteDetail),
  },
  'POST aggregate-data/graph-note-delete/': {
    summary: "Delete notes that were written in or for the caller's country",
    body: z.object({ ids: idList }),
    reply: deleted,
  },
} satisfies CallTable;
