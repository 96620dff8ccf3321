import type { Language, ListQuery, Province } from '@amc-portal/shared-sdk/contract';
import type { SelectQueryBuilder } from 'kysely';
import { assertCountry, found, readCountryNames, readPage } from '../../platform';
import type { Actor, Page, Queries, Schema } from '../../platform';

export function selectProvinces(
  db: Queries,
): SelectQueryBuilder<Schema, 'provinces' | 'countries', Province> {
  return db
    .selectFrom('provinces')
    .innerJoin('countries', 'countries.iso3', 'provinces.country')
    .selectAll('provinces')
    .select('countries.name as country_name');
}

export async function listProvinces(
  db: Queries,
  country: string | null,
  query: ListQuery,
  language: Language | undefined,
): Promise<Page<Province>> {
  const all = selectProvinces(db);
  return readPage(country ? all.where('country', '=', country) : all, query, {
    search: ['provinces.name', 'code', 'countries.name'],
    named: { country: await readCountryNames(db, language) },
    orderings: { name: 'provinces.name', code: 'code', country_name: 'country' },
    defaultOrdering: 'name',
    tieBreaker: 'provinces.id',
  });
}

export async function readProvince(db: Queries, actor: Actor, id: number): Promise<Province> {
  const province = found(
    await selectProvinces(db).where('provinces.id', '=', id).executeTakeFirst(),
  );
  assertCountry(actor, province.country);
  return province;
}
