import type { Population } from '@amc-portal/amc-core';
import type { Queries, Transaction } from '../database/database';

export interface StoredPopulation extends Population {
  id: number;
}

export function readPopulations(
  db: Queries,
  country: string,
  year: number,
): Promise<StoredPopulation[]> {
  return db
    .selectFrom('populations')
    .select(['id', 'year', 'sector', 'level', 'population'])
    .select(['atc_class as atcClass', 'province_id as provinceId'])
    .where('country', '=', country)
    .where('year', '=', year)
    .execute();
}

export function isSameCoverage(a: Population, b: Population): boolean {
  return (
    a.year === b.year &&
    a.sector === b.sector &&
    a.level === b.level &&
    a.atcClass === b.atcClass &&
    a.provinceId === b.provinceId
  );
}

export async function insertPopulation(
  trx: Transaction,
  country: string,
  { year, sector, level, atcClass, provinceId, population }: Population,
): Promise<number> {
  const { id } = await trx
    .insertInto('populations')
    .values({
      country,
      year,
      sector,
      level,
      atc_class: atcClass,
      province_id: provinceId,
      population,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function updatePopulation(
  trx: Transaction,
  id: number,
  population: number,
): Promise<void> {
  await trx
    .updateTable('populations')
    .set((column) => ({ population, version: column('version', '+', 1) }))
    .where('id', '=', id)
    .execute();
}
