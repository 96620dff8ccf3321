import { systemPartsOf } from '@amc-portal/amc-core';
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
import { readCoarseLines } from './queries';

const eachCountry = createEachCountry<JsonItems>(16);

/** How much of a substance's code the filters look at. */
function atcLengthOf({ scope, atc3 = [] }: Pick<ComparisonQuery, 'scope' | 'atc3'>): number {
  const prefixes = isAtcPrefix(scope) ? [scope, ...atc3] : atc3;
  return Math.max(0, ...prefixes.map(({ length }) => length));
}

async function compareYear(
  db: Queries,
  submission: VisibleSubmission,
  query: ComparisonQuery,
  t: Translator,
): Promise<ComparedYear> {
  const { scope, sector, care_level, atc3 } = query;
  const filters = { ...query, atc: atc3 };
  const allLines = await readCoarseLines(db, submission, atcLengthOf(query));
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
      const compared: ComparedYear[] = [];
      for (const one of submissions) {
        if (query.years?.includes(one.year) ?? true)
          compared.push(await compareYear(db, one, query, t));
      }
      return toJsonItems(comparedYear, compared);
    },
  });
}
