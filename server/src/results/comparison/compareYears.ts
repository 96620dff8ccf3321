import { systemPartsOf } from '@amc-portal/amc-core';
import type { CoveredLine } from '@amc-portal/amc-core';
import { comparedYear } from '@amc-portal/shared-sdk/contract';
import type { ComparedYear, ComparisonQuery, Language } from '@amc-portal/shared-sdk/contract';
import { localName, translatorFor } from '../../platform';
import type { Actor, Services, Translator } from '../../platform';
import { toAwareSlices, toTotal } from '../charts/figures';
import { refuseFocus } from '../charts/focus';
import { isAtcPrefix, isPartOf } from '../charts/narrow';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { answerBatch, createEachCountry } from './eachCountry';
import { joinItems, toJsonItems } from './jsonItems';
import type { JsonItems } from './jsonItems';
import { readCoarseLines } from './queries';

interface Question {
  query: ComparisonQuery;
  language: Language;
}

const eachCountry = createEachCountry<Question, JsonItems, Buffer>(16);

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

export const compareCountries = answerBatch(
  async (db, submissions, { query, language }: Question) => {
    const t = translatorFor(language);
    const chosen = submissions.filter(({ year }) => query.years?.includes(year) ?? true);
    const linesOf = await readCoarseLines(db, chosen, atcLengthOf(query));
    return toJsonItems(
      comparedYear,
      chosen.map((one) => compareYear(one, linesOf(one), query, t)),
    );
  },
);

/** The reply's JSON: by country, then year. */
export function compareYears(
  { database, workers }: Services,
  actor: Actor,
  { countries, ...query }: ComparisonQuery,
  language: Language,
): Promise<Buffer> {
  refuseFocus(query);
  return eachCountry(database.read, actor, {
    countries,
    questionFor: () => ({ query, language }),
    run: (batch) => workers.run('compareCountries', batch),
    join: (parts) => joinItems({ comparison_data: [] }, parts),
  });
}
