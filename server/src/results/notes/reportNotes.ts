import { groupBy } from '@amc-portal/amc-core';
import type { GraphNote } from '@amc-portal/shared-sdk/contract';
import type { Actor, Queries } from '../../platform';
import { countryChartOf, filtersOf, isOnSource, isRegional } from './chartKeys';
import type { CountryChart } from './chartKeys';
import { ownerOf, selectVisible, toNote } from './visibleNotes';

export interface ReportScope {
  country: string;
  year: number;
  /** The year from which the report explains the change. Without it, it has no such chart. */
  fromYear?: number;
}

/** `general` holds the notes that a program wrote on the year, with a key of its own or none. */
export type ReportNotes = Partial<Record<CountryChart | 'general', GraphNote[]>>;

/**
 * The country's own notes on its unfiltered figures that end in the year, oldest first, as far as
 * the actor may read them. A report takes those of the charts that it shows.
 */
export async function readReportNotes(
  db: Queries,
  actor: Actor,
  { country, year, fromYear }: ReportScope,
): Promise<ReportNotes> {
  const stored = await selectVisible(db, actor)
    .where('sole_country', '=', country)
    .where('last_year', '=', year)
    .orderBy('id')
    .execute();
  const notes = stored
    .filter((note) => ownerOf(note) === country)
    .filter((note) => !isRegional(note.chart) && !isOnSource(note.link) && !filtersOf(note))
    .filter((note) => countryChartOf(note.chart) !== 'change' || note.first_year === fromYear)
    .map((note) => toNote(actor, note));
  return Object.fromEntries(groupBy(notes, ({ chart }) => countryChartOf(chart) ?? 'general'));
}
