import type { Country } from '@amc-portal/shared-sdk/contract';
import { change, localName, lock } from '../../platform';
import type { Actor, Database, Translator } from '../../platform';
import { deleteUnlessHeld } from './holders';
import { lockCountry } from './locks';
import { readCountry } from './service';

export function deleteCountry(
  database: Database,
  actor: Actor,
  id: number,
  t: Translator,
): Promise<Country> {
  return change(database, actor, async ({ trx, log }) => {
    // Keeps a user from joining the country meanwhile.
    await lock(trx, 'accounts');
    const country = await readCountry(trx, id);
    const { iso3, name, latitude, longitude } = country;
    await lockCountry(trx, iso3);
    await deleteUnlessHeld(
      trx,
      { kind: 'country', key: iso3, name: localName(name, t.language) },
      t,
      async () => {
        // Any submission that is left holds no rows.
        await trx.deleteFrom('submissions').where('country', '=', iso3).execute();
        await trx.deleteFrom('countries').where('id', '=', id).execute();
      },
    );
    const before = { iso3, name, latitude, longitude };
    log({ kind: 'country', action: 'delete', subject: name, country: iso3, before });
    return country;
  });
}
