import type { Country, CountryDetail, ListQuery } from '@amc-portal/shared-sdk/contract';
import {
  API_PREFIX,
  ApiError,
  can,
  change,
  found,
  readCountryName,
  readCountryNames,
  readPage,
} from '../../platform';
import type { Actor, Change, Database, Page, Queries } from '../../platform';
import { isoCountry } from './isoCountries';
import type { IsoCountryFacts } from './isoCountries';

function withFlag<Row extends { iso3: string }>(country: Row): Row & { flag: string } {
  return { ...country, flag: `${API_PREFIX}auth/country-flag/${country.iso3}/` };
}

export async function listCountries(
  db: Queries,
  actor: Actor,
  query: ListQuery,
): Promise<Page<Country>> {
  const { count, results } = await readPage(
    db.selectFrom('countries').selectAll().select('iso3 as code'),
    query,
    {
      search: ['name', 'iso3'],
      figures: ['latitude', 'longitude'],
      named: { iso3: await readCountryNames(db, actor.language) },
      orderings: { name: 'iso3', iso3: 'code', latitude: 'latitude', longitude: 'longitude' },
      defaultOrdering: 'name',
      tieBreaker: 'id',
    },
  );
  return { count, results: results.map(withFlag) };
}

export async function readCountry(db: Queries, id: number): Promise<CountryDetail> {
  const stored = db.selectFrom('countries').selectAll().where('id', '=', id);
  return withFlag(found(await stored.executeTakeFirst()));
}

/** Gives nothing when the country is there already. */
async function insertCountry(
  { trx, log }: Change,
  facts: IsoCountryFacts,
): Promise<Country | null> {
  const added = await trx
    .insertInto('countries')
    .values(facts)
    .onConflict((conflict) => conflict.column('iso3').doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!added) return null;
  log({
    kind: 'country',
    action: 'create',
    subject: facts.name,
    country: facts.iso3,
    after: facts,
  });
  return withFlag(added);
}

export function addCountry(database: Database, actor: Actor, iso3: string): Promise<Country> {
  const facts = isoCountry(iso3, 'iso3');
  return change(database, actor, async (work) => {
    const added = await insertCountry(work, facts);
    if (!added)
      throw new ApiError(
        409,
        'country_exists',
        { country: await readCountryName(work.trx, iso3) },
        { field: 'iso3' },
      );
    return added;
  });
}

/** Tells whether the country is on the portal. Refuses one that is not, unless the actor may add it. */
export async function checkCountry(db: Queries, actor: Actor, iso3: string): Promise<boolean> {
  const { name } = isoCountry(iso3, 'country');
  const stored = db.selectFrom('countries').select('id').where('iso3', '=', iso3);
  if (await stored.executeTakeFirst()) return true;
  if (can(actor, 'add_country') && can(actor, 'all_countries')) return false;
  throw new ApiError(422, 'country_not_added', { country: name }, { field: 'country' });
}

/** Adds the country along with its first record, so that nobody has to add it beforehand. */
export async function ensureCountry(work: Change, actor: Actor, iso3: string): Promise<void> {
  if (await checkCountry(work.trx, actor, iso3)) return;
  await insertCountry(work, isoCountry(iso3, 'country'));
}
