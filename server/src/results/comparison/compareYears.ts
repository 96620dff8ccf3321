import { systemPartsOf } from '@amc-portal/amc-core';
import type { ComparedYear, ComparisonQuery } from '@amc-portal/shared-sdk/contract';
import { localName } from '../../platform';
import type { Actor, Queries, Translator } from '../../platform';
import { createPause } from '../charts/createPause';
import { toAwareSlices, toTotal } from '../charts/figures';
import { refuseFocus } from '../charts/focus';
import { isAtcPrefix, isPartOf } from '../charts/narrow';
import { readVisibleSubmissions } from '../charts/visibleSubmissions';
import { readCoarseLines } from './queries';

/** How much of a substance's code the filters look at. */
export function atcLengthOf({ scope, atc3 = [] }: Pick<ComparisonQuery, 'scope' | 'atc3'>): number {
  const prefixes = isAtcPrefix(scope) ? [scope, ...atc3] : atc3;
  return Math.max(0, ...prefixes.map(({ length }) => length));
}

export async function compareYears(
  db: Queries,
  actor: Actor,
  query: ComparisonQuery,
  t: Translator,
): Promise<ComparedYear[]> {
  refuseFocus(query);
  const { countries, years, scope, sector, care_level, atc3 } = query;
  const chosen = (await readVisibleSubmissions(db, actor, {}))
    .filter(({ country }) => countries?.includes(country) ?? true)
    .filter(({ year }) => years?.includes(year) ?? true)
    .sort((a, b) => a.country.localeCompare(b.country) || a.year - b.year);

  const filters = { ...query, atc: atc3 };
  const compared: ComparedYear[] = [];
  const pause = createPause();
  for (const submission of chosen) {
    await pause();
    const allLines = await readCoarseLines(db, submission, atcLengthOf(query));
    const lines = allLines.filter((line) => isPartOf(line, filters));
    const total = toTotal({ submission, filters, lines, allLines });
    const inScope = allLines.filter((line) => isPartOf(line, { scope, sector, care_level }));
    compared.push({
      country: submission.country,
      country_name: localName(submission.country_name, t.language),
      year: submission.year,
      ...total,
      // Pharmacies that sold no Reserve antibiotic are still covered by the Reserve figure.
      coverage: inScope.length > 0 ? systemPartsOf(inScope) : total.coverage,
      aware: toAwareSlices(lines, t),
    });
  }
  return compared;
}
