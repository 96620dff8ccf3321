import type { CountryDetail, CountryEdit } from '@amc-portal/shared-sdk/contract';
import { assertFreeName, assertVersion, change, lock } from '../../platform';
import type { Actor, Database, Queries } from '../../platform';
import { ISO_COUNTRIES } from './isoCountries';
import { readCountry } from './service';

/** ISO names count too, since any of those countries may be added later. */
async function otherCountries(db: Queries, own: string): Promise<{ name: string }[]> {
  const stored = await db.selectFrom('countries').select(['iso3', 'name']).execute();
  return [...stored, ...ISO_COUNTRIES].filter(({ iso3 }) => iso3 !== own);
}

export function editCountry(
  database: Database,
  actor: Actor,
  id: number,
  edit: CountryEdit,
): Promise<CountryDetail> {
  return change(database, actor, async ({ trx, log }) => {
    await lock(trx, 'countries');
    const { iso3, version, ...stored } = await readCountry(trx, id);
    assertVersion({ version }, edit.version);
    const before = { name: stored.name, latitude: stored.latitude, longitude: stored.longitude };
    const { name = before.name, latitude = before.latitude, longitude = before.longitude } = edit;
    assertFreeName(name, await otherCountries(trx, iso3), 'country_name_taken');
    const after = { name, latitude, longitude };
    await trx
      .updateTable('countries')
      .set({ ...after, version: version + 1 })
      .where('id', '=', id)
      .execute();
    log({ kind: 'country', action: 'update', subject: name, country: iso3, before, after });
    return readCountry(trx, id);
  });
}
