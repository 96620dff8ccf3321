import { coverWith, createFocusedTerms, provinceVocabulary } from '@amc-portal/amc-core';
import type { CoveredLine, Focus } from '@amc-portal/amc-core';
import type { ChartFilters, SeriesQuery } from '@amc-portal/shared-sdk/contract';
import {
  cachedLines,
  findSource,
  readBasis,
  readSourceLines,
  readSources,
} from '../../consumption';
import type { Submission } from '../../consumption';
import { ApiError, reaches } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { readProvinces } from '../../reference';
import { readVisibleSubmissions } from './visibleSubmissions';

type Names = Pick<SeriesQuery, 'province' | 'source'>;

export function assertSeesSources(actor: Actor, country: string): void {
  if (!reaches(actor, country)) throw new ApiError(403, 'source_figures_private');
}

/** For a call that cannot narrow: a whole figure would pass for the narrowed one. */
export function refuseFocus(query: Names): void {
  const field = (['source', 'province'] as const).find((name) => query[name] !== undefined);
  if (field) throw new ApiError(422, 'chart_filter_refused', { name: field }, { field });
}

/** The refusal of an outsider comes first, so that it tells nothing of which names exist. */
export async function readFocus(
  db: Queries,
  actor: Actor,
  country: string,
  { province, source }: Names,
): Promise<Focus> {
  const focus: Focus = {};
  if (source !== undefined) {
    assertSeesSources(actor, country);
    const { id } = await findSource(db, country, source);
    focus.sourceNames = (await readSources(db, country))
      .filter((one) => one.id === id || one.merged_into === id)
      .map(({ name }) => name);
  }
  if (province !== undefined) {
    focus.provinceId = provinceVocabulary(await readProvinces(db, country)).parse(province);
    if (focus.provinceId === undefined)
      throw new ApiError(422, 'chart_province_unknown', { name: province }, { field: 'province' });
  }
  return focus;
}

/** A narrowed figure's lines: those that join the national figures, or those that do not. */
export function readFocusedLines(
  db: Queries,
  submission: Submission,
  focus: Focus,
  countsNationally: boolean,
): Promise<readonly CoveredLine[]> {
  return cachedLines(db, submission, JSON.stringify([focus, countsNationally]), async () => {
    const lines = await readSourceLines(db, submission);
    const termsOf = createFocusedTerms(await readBasis(db, submission), lines, focus);
    const chosen = lines.filter((line) => termsOf(line).countsNationally === countsNationally);
    const isSharedByDdd = submission.is_shared_by_ddd === 1;
    return coverWith(chosen, termsOf).map((line) => ({ ...line, isSharedByDdd }));
  });
}

/** What has delivered in the years that the actor may see. */
export async function readChartFilters(
  db: Queries,
  actor: Actor,
  country: string,
): Promise<ChartFilters> {
  const ids = (await readVisibleSubmissions(db, actor, { country })).map(({ id }) => id);
  if (ids.length === 0) return { provinces: [], sources: [] };
  const delivered = await db
    .selectFrom('deliveries')
    .select(['source_id', 'province_id'])
    .distinct()
    .where('submission_id', 'in', ids)
    .execute();
  const sources = reaches(actor, country) ? await readSources(db, country) : [];
  const sourceIds = new Set(delivered.map(({ source_id }) => source_id));
  const ownIds = new Set(
    sources.filter(({ id }) => sourceIds.has(id)).map((one) => one.merged_into ?? one.id),
  );
  const provinceIds = new Set(delivered.map(({ province_id }) => province_id));
  const namesOf = (all: { id: number; name: string }[], kept: Set<number | null>): string[] =>
    all.flatMap(({ id, name }) => (kept.has(id) ? name : [])).sort((a, b) => a.localeCompare(b));
  return {
    provinces: namesOf(await readProvinces(db, country), provinceIds),
    sources: namesOf(sources, ownIds),
  };
}
