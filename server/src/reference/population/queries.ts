import type { Population } from '@amc-portal/amc-core';
import type { Insertable } from 'kysely';
import type { Queries, Schema, Transaction } from '../../platform';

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

export function coversSamePeople(a: Population, b: Population): boolean {
  return (
    a.year === b.year &&
    a.sector === b.sector &&
    a.level === b.level &&
    a.atcClass === b.atcClass &&
    a.provinceId === b.provinceId
  );
}

function toColumns(country: string, record: Population): Insertable<Schema['populations']> {
  const { year, sector, level, atcClass, provinceId, population } = record;
  return { country, year, sector, level, atc_class: atcClass, province_id: provinceId, population };
}

export async function insertPopulation(
  trx: Transaction,
  country: string,
  record: Population,
): Promise<void> {
  await trx.insertInto('populations').values(toColumns(country, record)).execute();
}

export async function updatePopulation(
  trx: Transaction,
  id: number,
  country: string,
  record: Population,
): Promise<void> {
  await trx
    .updateTable('populations')
    .set((column) => ({ ...toColumns(country, record), version: column('version', '+', 1) }))
    .where('id', '=', id)
    .execute();
}
