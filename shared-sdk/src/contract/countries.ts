import { z } from 'zod';
import type { CallTable } from './call';
import { changeOf, countryCode, listOf, listQuery } from './conventions';

export const isoCountry = z.object({ iso3: z.string(), iso2: z.string(), name: z.string() });
export type IsoCountry = z.output<typeof isoCountry>;

export const country = isoCountry.extend({
  id: z.int(),
  latitude: z.number(),
  longitude: z.number(),
  flag: z.string().describe('The address of an SVG image'),
});
export type Country = z.output<typeof country>;

export const countryCalls = {
  'GET auth/country-list/': {
    summary: 'The countries on this portal',
    query: listQuery,
    reply: listOf(country),
  },
  'GET auth/iso-country-list/': {
    summary: 'Every ISO 3166-1 country',
    reply: listOf(isoCountry),
  },
  'GET auth/country-flag/{iso3}/': {
    summary: "A country's flag, as SVG",
    params: z.object({ iso3: countryCode }),
    reply: 'file',
  },
  'POST auth/admin-country-create/': {
    summary: 'Add a country. Its name, position and flag are filled in',
    body: z.object({ iso3: countryCode }),
    reply: changeOf(country),
  },
} satisfies CallTable;
