import type { NotedFigure } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import { countryChartOf, isOnSource } from './chartKeys';
import type { StoredNote } from './visibleNotes';

function yearOf({ label, series }: NotedFigure): string | undefined {
  return /^\d{4}\b/.exec(series ?? '')?.[0] ?? /^\d{4}\b/.exec(label)?.[0];
}

/** A figure that was saved without its marks gets those that the note's chart and years imply. */
export async function readSavedFigures(db: Queries, note: StoredNote): Promise<NotedFigure[]> {
  const sources = await db
    .selectFrom('graph_note_sources')
    .select(['year', 'was_approved'])
    .where('note_id', '=', note.id)
    .execute();
  function wasProvisional(year: string | undefined): boolean {
    const behind = sources.filter((source) => !year || String(source.year) === year);
    // One source's figures never count as approved, whatever their year's state.
    return !isOnSource(note.link) && behind.length > 0 && !behind.some((one) => one.was_approved);
  }
  const isWaterfall = countryChartOf(note.chart) === 'change';
  return (JSON.parse(note.figures_json) as NotedFigure[]).map((figure) => ({
    ...(wasProvisional(yearOf(figure)) && { is_provisional: true }),
    ...(isWaterfall && !yearOf(figure) && { is_change: true }),
    ...figure,
  }));
}
