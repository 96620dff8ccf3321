import type { Language, Reply } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import { hasData } from '../../consumption';
import { localName } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { createReadByCountry } from './readByCountry';
import { selectVisible } from './visibleSubmissions';

const readCountries = createReadByCountry(async (db, actor, choice) => {
  const countries = await selectVisible(db, actor, choice)
    .select(['country', sql<string>`max(name)`.as('name')])
    .select(sql<string>`max(updated_at)`.as('changedAt'))
    .select(sql<string>`string_agg(cast(year as text), ',' order by year desc)`.as('years'))
    .where(hasData)
    .groupBy('country')
    .orderBy('country')
    .execute();
  return countries.map((one) => ({ ...one, years: one.years.split(',').map(Number) }));
});

/** The last changed first, each with its latest year first. */
export async function readCountriesWithData(
  db: Queries,
  actor: Actor,
  language: Language,
): Promise<Reply<'GET aggregate-data/countries-with-data/'>['results']> {
  return (await readCountries(db, actor))
    .sort((a, b) => Number(b.changedAt > a.changedAt) - Number(b.changedAt < a.changedAt))
    .map(({ country, name, years }) => ({ iso3: country, name: localName(name, language), years }));
}
