import {
  accessShare,
  atcClassOf,
  coverageOf,
  findDenominator,
  totalOf,
} from '@amc-portal/amc-core';
import type { AreaFigures, LineFilters } from '@amc-portal/shared-sdk/contract';
import { cachedLines, readSummary } from '../../consumption';
import type { Submission } from '../../consumption';
import type { Queries } from '../../platform';
import { readPopulations, selectProvinces } from '../../reference';
import { isPartOf } from '../charts/narrow';

/** Stored lines carry the national denominator, so each gets its province's in its place. */
export async function readProvinceFigures(
  db: Queries,
  submission: Submission,
  filters: LineFilters,
): Promise<AreaFigures[]> {
  const { id: submissionId, country, year } = submission;
  const provincial = await cachedLines(db, submission, 'provincial', async () =>
    (await readSummary(db, submissionId)).filter(({ provinceId }) => provinceId !== null),
  );
  const lines = provincial.filter((line) => isPartOf(line, filters));
  if (lines.length === 0) return [];
  const populations = await readPopulations(db, country, year);
  const provinces = await selectProvinces(db)
    .where('country', '=', country)
    .orderBy('provinces.name')
    .execute();
  return provinces.flatMap(({ id, name }) => {
    const own = lines
      .filter(({ provinceId }) => provinceId === id)
      .map((line) => ({
        ...line,
        population: findDenominator(populations, { ...line, atcClass: atcClassOf(line.atc5) }),
      }));
    if (own.length === 0) return [];
    const { ddd, did } = totalOf(own);
    return { name, ddd, did, access_share: accessShare(own), coverage: coverageOf(own) };
  });
}
