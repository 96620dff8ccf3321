import type { ListQuery, Province } from '@amc-portal/shared-sdk/contract';
import type { SelectQueryBuilder } from 'kysely';
import { assertCountry, found, readPage } from '../../platform';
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

export function listProvinces(
  db: Queries,
  country: string | null,
  query: ListQuery,
): Promise<Page<Province>> {
  const all = selectProvinces(db);
  return readPage(country ? all.where('country', '=', country) : all, query, {
    search: ['provinces.name', 'code', 'countries.name'],
    orderings: { name: 'provinces.name', code: 'code', country_name: 'countries.name' },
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
