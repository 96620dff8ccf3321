import { POPULATION_TABLE_COLUMNS, populationJump } from '@amc-portal/amc-core';
import type { Population } from '@amc-portal/amc-core';
import type { LineFields, TableRecord } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import type { DependentYears } from '../countries/dependentYears';
import { keyOf } from '../tables/difference';
import type { TableShape } from '../tables/difference';
import { orderBy } from '../tables/readTable';

export const POPULATION_SHAPE: TableShape = {
  columns: POPULATION_TABLE_COLUMNS,
  keyFields: ['year', 'country', 'province', 'antimicrobial_class', 'sector', 'level'],
};

/** A line comes from the reader or the database, which both give it these fields. */
export function toPopulation(line: LineFields): Population & { country: string } {
  const { country, year, sector, level, antimicrobial_class, province_id, population } = line;
  const fields = {
    country,
    year,
    sector,
    level,
    atcClass: antimicrobial_class,
    provinceId: province_id,
    population,
  };
  return fields as Population & { country: string };
}

/** For each line, its change on the same coverage a year earlier, where that is suspect. */
export function jumpsIn(lines: LineFields[]): (line: LineFields) => number | null {
  const byKey = new Map(
    lines.map((line) => [keyOf(POPULATION_SHAPE, line), Number(line.population)]),
  );
  return (line) =>
    populationJump(
      Number(line.population),
      byKey.get(keyOf(POPULATION_SHAPE, { ...line, year: Number(line.year) - 1 })),
    );
}

/** By country, the latest year first. Null is every country. */
export async function readPopulationRecords(
  db: Queries,
  years: DependentYears,
  country: string | null,
): Promise<TableRecord[]> {
  const stored = await db
    .selectFrom('populations as own')
    .innerJoin('countries', 'countries.iso3', 'own.country')
    .leftJoin('provinces', 'provinces.id', 'own.province_id')
    .leftJoin('submissions', (join) =>
      join
        .onRef('submissions.country', '=', 'own.country')
        .onRef('submissions.year', '=', 'own.year'),
    )
    .select(['own.id', 'own.version', 'own.country', 'countries.name as country_name', 'own.year'])
    .select(['sector', 'level', 'atc_class as antimicrobial_class', 'province_id'])
    .select(['provinces.name as province', 'population', 'status'])
    .$if(country !== null, (query) => query.where('own.country', '=', country))
    .execute();
  const jumpOf = jumpsIn(stored);
  const records = stored.map(({ status, ...line }) => ({
    ...line,
    is_locked: status !== null && years.isLocked({ status }),
    jump: jumpOf(line),
  }));
  return orderBy(records, POPULATION_SHAPE.keyFields).sort(
    (a, b) => String(a.country).localeCompare(String(b.country)) || Number(b.year) - Number(a.year),
  );
}
