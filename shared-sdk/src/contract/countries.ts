import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  detailOf,
  idParams,
  listOf,
  listQuery,
  messageReply,
  textLine,
  version,
} from './conventions';

export const isoCountry = z.object({ iso3: z.string(), iso2: z.string(), name: z.string() });
export type IsoCountry = z.output<typeof isoCountry>;

const namedCountry = isoCountry.extend({
  local_name: z.string().describe('What the portal calls it, in the language of Accept-Language'),
});

export const country = isoCountry.extend({
  id: z.int(),
  latitude: z.number(),
  longitude: z.number(),
  flag: z.string().describe('The address of an SVG image'),
});
export type Country = z.output<typeof country>;

const countryDetail = country.extend({ version: z.int() });
export type CountryDetail = z.output<typeof countryDetail>;

const countryEdit = z.object({
  name: textLine(200).min(1).optional(),
  latitude: z.number().min(-90).max(90).optional(),
  longitude: z.number().min(-180).max(180).optional(),
  version,
});
export type CountryEdit = z.output<typeof countryEdit>;

export const countryCalls = {
  'GET auth/country-list/': {
    summary: 'The countries on this portal',
    query: listQuery,
    reply: listOf(country),
  },
  'GET auth/iso-country-list/': {
    summary: 'Every ISO 3166-1 country',
    reply: listOf(namedCountry),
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
  'GET auth/country-detail/{id}/': {
    summary: 'One country',
    params: idParams,
    reply: detailOf(countryDetail),
  },
  'PUT auth/country-update/{id}/': {
    summary: "Change a country's name or position. What is left out stays",
    params: idParams,
    body: countryEdit,
    reply: changeOf(countryDetail),
  },
  'DELETE auth/country-delete/{id}/': {
    summary: 'Delete a country that nothing refers to',
    params: idParams,
    reply: messageReply,
  },
} satisfies CallTable;
