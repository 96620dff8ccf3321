import {
  accessShare,
  atcClassOf,
  findPopulation,
  systemPartsOf,
  totalOf,
} from '@amc-portal/amc-core';
import type { AreaFigures, LineFilters } from '@amc-portal/shared-sdk/contract';
import { cachedLines, monthsOfFigure, readBasis, readSummary } from '../../consumption';
import type { Submission } from '../../consumption';
import type { Queries } from '../../platform';
import { selectProvinces } from '../../reference';
import { isPartOf } from '../charts/narrow';

/** Stored lines carry the national denominator, so each gets its province's people in its place. */
export async function readProvinceFigures(
  db: Queries,
  submission: Submission,
  filters: LineFilters,
): Promise<AreaFigures[]> {
  const { country } = submission;
  const provincial = await cachedLines(db, submission, 'provincial', async () =>
    (await readSummary(db, submission)).filter(({ provinceId }) => provinceId !== null),
  );
  const lines = provincial.filter((line) => isPartOf(line, filters));
  if (lines.length === 0) return [];
  const { populations } = await readBasis(db, submission);
  const provinces = await selectProvinces(db)
    .where('country', '=', country)
    .orderBy('provinces.name')
    .execute();
  return provinces.flatMap(({ id, name }) => {
    const own = lines
      .filter(({ provinceId }) => provinceId === id)
      .map((line) => {
        const record = findPopulation(populations, { ...line, atcClass: atcClassOf(line.atc5) });
        const population = record && record.population * line.marketCoverage;
        return { ...line, population, provinceShare: 1 };
      });
    if (own.length === 0) return [];
    const { ddd, did } = totalOf(own);
    return {
      name,
      ddd,
      did,
      access_share: accessShare(own),
      coverage: systemPartsOf(own),
      ...monthsOfFigure(own),
    };
  });
}
