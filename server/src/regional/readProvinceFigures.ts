import {
  accessShare,
  atcClassOf,
  coverageOf,
  findDenominator,
  totalOf,
} from '@amc-portal/amc-core';
import type { Population, SummaryLine } from '@amc-portal/amc-core';
import type { AreaFigures } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../database/database';
import { selectProvinces } from '../provinces/queries';

/** Stored lines carry the national denominator, so each gets its province's in its place. */
export async function readProvinceFigures(
  db: Queries,
  country: string,
  lines: readonly SummaryLine[],
  populations: readonly Population[],
): Promise<AreaFigures[]> {
  if (lines.every(({ provinceId }) => provinceId === null)) return [];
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
