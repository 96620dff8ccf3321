import { systemPartsOf } from '@amc-portal/amc-core';
import type { CoveredLine } from '@amc-portal/amc-core';
import { comparedYear } from '@amc-portal/shared-sdk/contract';
import type { ComparedYear, ComparisonQuery } from '@amc-portal/shared-sdk/contract';
import { cacheKey, localName } from '../../platform';
import type { Actor, Queries, Translator } from '../../platform';
import { toAwareSlices, toTotal } from '../charts/figures';
import { refuseFocus } from '../charts/focus';
import { isAtcPrefix, isPartOf } from '../charts/narrow';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { createEachCountry } from './eachCountry';
import { toJsonItems } from './jsonItems';
import type { JsonItems } from './jsonItems';
import { coarseLinesOf } from './queries';

const eachCountry = createEachCountry<JsonItems>(16);

/** How much of a substance's code the filters look at. */
function atcLengthOf({ scope, atc3 = [] }: Pick<ComparisonQuery, 'scope' | 'atc3'>): number {
  const prefixes = isAtcPrefix(scope) ? [scope, ...atc3] : atc3;
  return Math.max(0, ...prefixes.map(({ length }) => length));
}

function compareYear(
  submission: VisibleSubmission,
  allLines: readonly CoveredLine[],
  query: ComparisonQuery,
  t: Translator,
): ComparedYear {
  const { scope, sector, care_level, atc3 } = query;
  const filters = { ...query, atc: atc3 };
  const lines = allLines.filter((line) => isPartOf(line, filters));
  const total = toTotal({ submission, filters, lines, allLines });
  const inScope = allLines.filter((line) => isPartOf(line, { scope, sector, care_level }));
  return {
    country: submission.country,
    country_name: localName(submission.country_name, t.language),
    year: submission.year,
    ...total,
    // Pharmacies that sold no Reserve antibiotic are still covered by the Reserve figure.
    coverage: inScope.length > 0 ? systemPartsOf(inScope) : total.coverage,
    aware: toAwareSlices(lines, t),
  };
}

/** By country, then year. */
export function compareYears(
  db: Queries,
  actor: Actor,
  { countries, ...query }: ComparisonQuery,
  t: Translator,
): Promise<JsonItems[]> {
  refuseFocus(query);
  const key = cacheKey([query, t.language]);
  return eachCountry(db, actor, {
    countries,
    keyOf: () => key,
    async answer(submissions) {
      const chosen = submissions.filter(({ year }) => query.years?.includes(year) ?? true);
      const linesOf = coarseLinesOf(db, chosen, atcLengthOf(query));
      const compared: ComparedYear[] = [];
      for (const one of chosen) compared.push(compareYear(one, await linesOf(one), query, t));
      return toJsonItems(comparedYear, compared);
    },
  });
}
