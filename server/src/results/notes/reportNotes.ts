import { groupBy } from '@amc-portal/amc-core';
import type { GraphNote } from '@amc-portal/shared-sdk/contract';
import { can } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { countryChartOf, filtersOf, isOnSource, isRegional } from './chartKeys';
import type { CountryChart } from './chartKeys';
import { ownerOf, selectVisible, toNote } from './visibleNotes';
import type { StoredNote } from './visibleNotes';

export interface ReportScope {
  country: string;
  year: number;
  /** The year from which the report explains the change. Without it, it has no such chart. */
  fromYear?: number;
}

/** `general` holds the notes that a program wrote on the year, with a key of its own or none. */
export type ReportNotes = Partial<Record<CountryChart | 'general', GraphNote[]>>;

/** Whether a note is the country's own, and on its unfiltered figures that end in the year. */
export function isForReport(note: StoredNote, { country, year, fromYear }: ReportScope): boolean {
  return (
    note.sole_country === country &&
    note.last_year === year &&
    ownerOf(note) === country &&
    !isRegional(note.chart) &&
    !isOnSource(note.link) &&
    !filtersOf(note) &&
    (countryChartOf(note.chart) !== 'change' || note.first_year === fromYear)
  );
}

/** Oldest first, as far as the actor may read them. A report takes those of the charts that it shows. */
export async function readReportNotes(
  db: Queries,
  actor: Actor,
  scope: ReportScope,
): Promise<ReportNotes> {
  if (!can(actor, 'view_graphnoterecord')) return {};
  const stored = await selectVisible(db, actor)
    .where('sole_country', '=', scope.country)
    .orderBy('id')
    .execute();
  const notes = stored
    .filter((note) => isForReport(note, scope))
    .map((note) => toNote(actor, note));
  return Object.fromEntries(groupBy(notes, ({ chart }) => countryChartOf(chart) ?? 'general'));
}
