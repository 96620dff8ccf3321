import * as flags from 'country-flag-icons/string/3x2';
import { found, PUBLIC, readCountryNames, SIGNED_IN_OR_TOKEN } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { deleteCountry } from './deleteCountry';
import { editCountry } from './editCountry';
import { ISO_COUNTRIES } from './isoCountries';
import { addCountry, listCountries, readCountry } from './service';

export function countryRoutes(route: AddRoute, { database }: Services): void {
  route('GET auth/country-list/', SIGNED_IN_OR_TOKEN, ({ query, actor }) =>
    listCountries(database.read, actor, query),
  );

  route('GET auth/iso-country-list/', PUBLIC, async ({ t }) => {
    const names = await readCountryNames(database.read, t.language);
    const results = ISO_COUNTRIES.map((one) => ({
      ...one,
      local_name: found(names.get(one.iso3)),
    }));
    return { count: results.length, results };
  });

  route('GET auth/country-flag/{iso3}/', PUBLIC, ({ params, reply }) => {
    const { iso2 } = found(ISO_COUNTRIES.find(({ iso3 }) => iso3 === params.iso3));
    const content = found((flags as Record<string, string>)[iso2]);
    void reply.header('cache-control', 'public, max-age=604800');
    return { contentType: 'image/svg+xml', content, fileName: null };
  });

  route(
    'POST auth/admin-country-create/',
    { permission: ['add_country'], reach: 'global' },
    async ({ body, actor, t }) => {
      const data = await addCountry(database, actor, body.iso3);
      return { message: t('country_added', { country: data.name }), data };
    },
  );

  route(
    'GET auth/country-detail/{id}/',
    { permission: ['view_country'], reach: 'no-country' },
    async ({ params }) => ({ data: await readCountry(database.read, params.id) }),
  );

  route(
    'PUT auth/country-update/{id}/',
    { permission: ['change_country'], reach: 'global' },
    async ({ params, body, actor, t }) => {
      const data = await editCountry(database, actor, params.id, body);
      return { message: t('country_updated', { country: data.name }), data };
    },
  );

  route(
    'DELETE auth/country-delete/{id}/',
    { permission: ['delete_country'], reach: 'global' },
    async ({ params, actor, t }) => {
      const { name } = await deleteCountry(database, actor, params.id, t);
      return { message: t('country_deleted', { country: name }) };
    },
  );
}
